import { editNote, removeNote } from "@sincerely/workspace";
import { notePatchSchema } from "@/lib/api-schemas";
import { readBody } from "@/lib/read-body";
import { type RouteContext, route } from "@/lib/route";
import { signedIn } from "@/lib/signed-in";

export const PATCH = route<RouteContext<{ id: string }>>(async (request, { params }) => {
  const { db, userId } = await signedIn(request);
  const { text } = await readBody(request, notePatchSchema);
  return Response.json(await editNote(db, userId, (await params).id, text));
});

export const DELETE = route<RouteContext<{ id: string }>>(async (request, { params }) => {
  const { db, userId } = await signedIn(request);
  await removeNote(db, userId, (await params).id);
  return new Response(null, { status: 204 });
});
