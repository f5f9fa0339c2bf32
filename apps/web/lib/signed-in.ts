import type { RateTier } from "@sincerely/config";
import type { Database } from "@sincerely/db";
import { applyRateLimit } from "./rate-limit";
import { getRuntime } from "./runtime";
import { requireSessionUser } from "./session";

/** How a route on a user's data begins: who is asking, and that they are within their rate limit. */
export async function signedIn(
  request: Request,
  tier: RateTier = "authenticated",
): Promise<{ db: Database; userId: string }> {
  const { id: userId } = await requireSessionUser(request);
  await applyRateLimit(userId, tier);
  return { db: (await getRuntime()).db, userId };
}
