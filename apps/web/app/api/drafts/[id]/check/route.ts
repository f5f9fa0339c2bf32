import { readDraft } from "@sincerely/ai";
import { currentReaders } from "@/lib/desk";
import { type RouteContext, route } from "@/lib/route";
import { signedIn } from "@/lib/signed-in";

/** Reads the saved text for meaning. It follows the user's typing, so it must not use up the chat's rate limit. */
export const POST = route<RouteContext<{ id: string }>>(async (request, { params }) => {
  const desk = { ...(await signedIn(request)), readers: await currentReaders() };
  return Response.json(await readDraft(desk, (await params).id, request.signal));
});
