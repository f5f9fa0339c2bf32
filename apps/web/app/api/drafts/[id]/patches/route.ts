import { decidePatches } from "@sincerely/ai";
import { patchDecisionsSchema } from "@/lib/api-schemas";
import { signedInDesk } from "@/lib/desk";
import { readBody } from "@/lib/read-body";
import { type RouteContext, route } from "@/lib/route";

export const POST = route<RouteContext<{ id: string }>>(async (request, { params }) => {
  const desk = await signedInDesk(request, "model");
  return Response.json(await decidePatches(desk, (await params).id, await readBody(request, patchDecisionsSchema)));
});
