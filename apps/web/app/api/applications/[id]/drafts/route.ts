import { startDraft } from "@sincerely/ai";
import { draftSourceSchema } from "@/lib/api-schemas";
import { signedInDesk } from "@/lib/desk";
import { readBody } from "@/lib/read-body";
import { type RouteContext, route } from "@/lib/route";

export const POST = route<RouteContext<{ id: string }>>(async (request, { params }) => {
  const desk = await signedInDesk(request);
  return Response.json(await startDraft(desk, (await params).id, await readBody(request, draftSourceSchema)));
});
