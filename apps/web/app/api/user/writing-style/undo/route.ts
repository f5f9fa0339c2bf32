import { forgetApproval } from "@sincerely/ai/keeping";
import { undoApproval, undoLearning } from "@sincerely/ai/writing-style";
import { undoSchema } from "@/lib/api-schemas";
import { readOptionalBody } from "@/lib/read-body";
import { route } from "@/lib/route";
import { signedIn } from "@/lib/signed-in";

export const POST = route(async (request) => {
  const { db, userId } = await signedIn(request);
  const { approval, lessonId } = await readOptionalBody(request, undoSchema);
  if (!approval) return Response.json(await undoLearning(db, userId, lessonId));
  const style = await undoApproval(db, userId, approval);
  await forgetApproval(db, userId, approval.draftId);
  return Response.json(style);
});
