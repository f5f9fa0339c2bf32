import { viewAnswers } from "@sincerely/ai/answers";
import { route } from "@/lib/route";
import { signedIn } from "@/lib/signed-in";

export const GET = route(async (request) => {
  const { db, userId } = await signedIn(request);
  return Response.json({ answers: await viewAnswers(db, userId) });
});
