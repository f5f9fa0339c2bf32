import { readApplication } from "@sincerely/ai";
import { currentReaders } from "@/lib/desk";
import { type RouteContext, route } from "@/lib/route";
import { signedIn } from "@/lib/signed-in";

/** Holds the post's requirements against the user's facts by meaning. */
export const POST = route<RouteContext<{ id: string }>>(async (request, { params }) => {
  const desk = { ...(await signedIn(request, "model")), readers: await currentReaders() };
  return Response.json(await readApplication(desk, (await params).id, request.signal));
});
