import { nextLetter } from "@sincerely/ai";
import { rememberApproval } from "@sincerely/ai/keeping";
import { approveDraft } from "@sincerely/ai/writing-style";
import { approvalSchema } from "@/lib/api-schemas";
import { currentModel } from "@/lib/desk";
import { readOptionalBody } from "@/lib/read-body";
import { type RouteContext, route } from "@/lib/route";
import { signedIn } from "@/lib/signed-in";

export const POST = route<RouteContext<{ id: string }>>(async (request, { params }) => {
  const model = await currentModel();
  const { db, userId } = await signedIn(request, model ? "model" : "authenticated");
  const { learnFromPasted, keepWording } = await readOptionalBody(request, approvalSchema);
  const result = await approveDraft(db, userId, (await params).id, { model, nextLetter, learnFromPasted });
  return Response.json({ ...result, keptWordings: await rememberApproval(db, userId, result, keepWording) });
});
