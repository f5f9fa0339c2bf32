import { approveDraft } from "@sincerely/ai/writing-style";
import { currentModel } from "@/lib/model";
import { type RouteContext, route } from "@/lib/route";
import { signedIn } from "@/lib/signed-in";

export const POST = route<RouteContext<{ id: string }>>(async (request, { params }) => {
  const model = await currentModel();
  const { db, userId } = await signedIn(request, model ? "model" : "authenticated");
  return Response.json(await approveDraft(db, userId, (await params).id, { model }));
});
