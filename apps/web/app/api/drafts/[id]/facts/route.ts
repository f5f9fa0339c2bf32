import { correctFact, factCorrectionSchema, requireDraft, viewProfile } from "@sincerely/workspace";
import { readBody } from "@/lib/read-body";
import { type RouteContext, route } from "@/lib/route";
import { signedIn } from "@/lib/signed-in";

/** Corrects one of the facts that this draft is written from. */
export const PUT = route<RouteContext<{ id: string }>>(async (request, { params }) => {
  const { db, userId } = await signedIn(request);
  const { applicationId } = await requireDraft(db, userId, (await params).id);
  await correctFact(db, userId, applicationId, await readBody(request, factCorrectionSchema));
  return Response.json(await viewProfile(db, userId));
});
