import { undoApproval, undoLearning } from "@sincerely/ai/writing-style";
import { undoSchema } from "@/lib/api-schemas";
import { readOptionalBody } from "@/lib/read-body";
import { route } from "@/lib/route";
import { signedIn } from "@/lib/signed-in";

export const POST = route(async (request) => {
  const { db, userId } = await signedIn(request);
  const { approval } = await readOptionalBody(request, undoSchema);
  return Response.json(await (approval ? undoApproval(db, userId, approval) : undoLearning(db, userId)));
});
