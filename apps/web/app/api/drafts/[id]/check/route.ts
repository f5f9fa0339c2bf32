import { readDraft } from "@sincerely/ai";
import type { ClaimJudge } from "@sincerely/core";
import { currentReaders } from "@/lib/desk";
import { applyRateLimit } from "@/lib/rate-limit";
import { type RouteContext, route } from "@/lib/route";
import { signedIn } from "@/lib/signed-in";

/** Past the limit it fails like any judge, so the reading models take over or the text stays unread. */
const rationed =
  (judge: ClaimJudge, userId: string): ClaimJudge =>
  async (hearing, signal) => {
    await applyRateLimit(userId, "judge");
    return judge(hearing, signal);
  };

/** Reads the saved text for meaning. It follows the user's typing, so it must not use up the chat's rate limit. */
export const POST = route<RouteContext<{ id: string }>>(async (request, { params }) => {
  const user = await signedIn(request);
  const { models, judge } = await currentReaders();
  const desk = { ...user, readers: { models, judge: judge && rationed(judge, user.userId) } };
  return Response.json(await readDraft(desk, (await params).id, request.signal));
});
