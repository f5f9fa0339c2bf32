import { reuseDraft } from "@sincerely/ai";
import { draftReuseSchema } from "@/lib/api-schemas";
import { readBody } from "@/lib/read-body";
import { type RouteContext, route } from "@/lib/route";
import { signedIn } from "@/lib/signed-in";

export const POST = route<RouteContext<{ id: string }>>(async (request, { params }) => {
  const { db, userId } = await signedIn(request);
  const { fromDraftId } = await readBody(request, draftReuseSchema);
  return Response.json(await reuseDraft(db, userId, (await params).id, fromDraftId));
});
