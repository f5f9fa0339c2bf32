import { deleteCuts } from "@sincerely/db";
import { type RouteContext, route } from "@/lib/route";
import { signedIn } from "@/lib/signed-in";

export const DELETE = route<RouteContext<{ id: string }>>(async (request, { params }) => {
  const { db, userId } = await signedIn(request);
  await deleteCuts(db, userId, [(await params).id]);
  return new Response(null, { status: 204 });
});
