import { editPlan, viewApplication } from "@sincerely/ai";
import { planEditSchema } from "@sincerely/workspace";
import { signedInDesk } from "@/lib/desk";
import { readBody } from "@/lib/read-body";
import { type RouteContext, route } from "@/lib/route";

export const POST = route<RouteContext<{ id: string }>>(async (request, { params }) => {
  const desk = await signedInDesk(request, "model");
  const { id } = await params;
  const outcome = await editPlan(desk, id, await readBody(request, planEditSchema));
  return Response.json({ application: await viewApplication(desk.db, desk.userId, id, desk.readers), ...outcome });
});
