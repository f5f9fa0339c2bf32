import { editWording } from "@sincerely/ai/keeping";
import { removeWording } from "@sincerely/workspace";
import { wordingPatchSchema } from "@/lib/api-schemas";
import { readBody } from "@/lib/read-body";
import { type RouteContext, route } from "@/lib/route";
import { signedIn } from "@/lib/signed-in";

export const PATCH = route<RouteContext<{ id: string }>>(async (request, { params }) => {
  const { db, userId } = await signedIn(request);
  const change = await readBody(request, wordingPatchSchema);
  return Response.json({ wordings: await editWording(db, userId, (await params).id, change) });
});

export const DELETE = route<RouteContext<{ id: string }>>(async (request, { params }) => {
  const { db, userId } = await signedIn(request);
  await removeWording(db, userId, (await params).id);
  return new Response(null, { status: 204 });
});
