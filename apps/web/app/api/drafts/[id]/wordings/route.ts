import { keepOffers, viewOffers } from "@sincerely/ai/keeping";
import { keptOffersSchema } from "@/lib/api-schemas";
import { readBody } from "@/lib/read-body";
import { type RouteContext, route } from "@/lib/route";
import { signedIn } from "@/lib/signed-in";

export const GET = route<RouteContext<{ id: string }>>(async (request, { params }) => {
  const { db, userId } = await signedIn(request);
  return Response.json(await viewOffers(db, userId, (await params).id));
});

export const PUT = route<RouteContext<{ id: string }>>(async (request, { params }) => {
  const { db, userId } = await signedIn(request);
  const { ids } = await readBody(request, keptOffersSchema);
  return Response.json(await keepOffers(db, userId, (await params).id, ids));
});
