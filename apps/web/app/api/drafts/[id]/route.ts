import { editDraft, limitDraft } from "@sincerely/ai";
import { draftPatchSchema, draftSaveSchema } from "@/lib/api-schemas";
import { currentReaders, signedInDesk } from "@/lib/desk";
import { readBody } from "@/lib/read-body";
import { type RouteContext, route } from "@/lib/route";
import { signedIn } from "@/lib/signed-in";

export const PUT = route<RouteContext<{ id: string }>>(async (request, { params }) => {
  const desk = await signedInDesk(request);
  const edit = await readBody(request, draftSaveSchema);
  return Response.json(await editDraft(desk, (await params).id, edit));
});

export const PATCH = route<RouteContext<{ id: string }>>(async (request, { params }) => {
  const { db, userId } = await signedIn(request);
  const { limit } = await readBody(request, draftPatchSchema);
  return Response.json(await limitDraft(db, userId, (await params).id, limit, await currentReaders()));
});
