import { undoLearning } from "@sincerely/ai/writing-style";
import { route } from "@/lib/route";
import { signedIn } from "@/lib/signed-in";

export const POST = route(async (request) => {
  const { db, userId } = await signedIn(request);
  return Response.json(await undoLearning(db, userId));
});
