import { viewSaving } from "@sincerely/ai/answers";
import { type RouteContext, route } from "@/lib/route";
import { signedIn } from "@/lib/signed-in";

export const GET = route<RouteContext<{ id: string }>>(async (request, { params }) => {
  const { db, userId } = await signedIn(request);
  return Response.json({ saving: await viewSaving(db, userId, (await params).id) });
});
