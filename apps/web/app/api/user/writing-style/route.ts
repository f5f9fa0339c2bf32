import { nextLetter } from "@sincerely/ai";
import { resetWritingStyle, tuneWritingStyle, viewWritingStyle } from "@sincerely/ai/writing-style";
import { apiBadRequest } from "@/lib/api-response";
import { writingStylePatchSchema } from "@/lib/api-schemas";
import { applyRateLimit } from "@/lib/rate-limit";
import { readBody } from "@/lib/read-body";
import { route } from "@/lib/route";
import { getRuntime } from "@/lib/runtime";
import { requireSessionUser } from "@/lib/session";

export const GET = route(async (request) => {
  const { id: userId } = await requireSessionUser(request);
  await applyRateLimit(userId, "authenticated");
  const { db } = await getRuntime();
  return Response.json(await viewWritingStyle(db, userId));
});

export const PATCH = route(async (request) => {
  const { id: userId } = await requireSessionUser(request);
  await applyRateLimit(userId, "authenticated");
  const { nudge, overrides, learning } = await readBody(request, writingStylePatchSchema);
  const given = [nudge && { nudge }, overrides && { overrides }, learning === undefined ? undefined : { learning }];
  const [tuning, another] = given.filter((change) => change !== undefined);
  if (!tuning || another) return apiBadRequest('Send exactly one of "nudge", "overrides" and "learning".');
  const { db } = await getRuntime();
  return Response.json(await tuneWritingStyle(db, userId, tuning, nudge && (await nextLetter(db, userId))));
});

export const DELETE = route(async (request) => {
  const { id: userId } = await requireSessionUser(request);
  await applyRateLimit(userId, "authenticated");
  const { db } = await getRuntime();
  return Response.json(await resetWritingStyle(db, userId));
});
