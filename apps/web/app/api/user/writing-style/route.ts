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
  const { nudge, overrides } = await readBody(request, writingStylePatchSchema);
  const tuning = nudge ? { nudge } : overrides && { overrides };
  if (!tuning || (nudge && overrides)) return apiBadRequest('Send exactly one of "nudge" and "overrides".');
  const { db } = await getRuntime();
  return Response.json(await tuneWritingStyle(db, userId, tuning));
});

export const DELETE = route(async (request) => {
  const { id: userId } = await requireSessionUser(request);
  await applyRateLimit(userId, "authenticated");
  const { db } = await getRuntime();
  return Response.json(await resetWritingStyle(db, userId));
});
