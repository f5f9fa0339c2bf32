import { viewLearning } from "@sincerely/ai/keeping";
import { route } from "@/lib/route";
import { signedIn } from "@/lib/signed-in";

export const GET = route(async (request) => {
  const { db, userId } = await signedIn(request);
  return Response.json(await viewLearning(db, userId));
});
