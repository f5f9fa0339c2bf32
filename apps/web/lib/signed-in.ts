import type { RateTier } from "@sincerely/config";
import { UserError } from "@sincerely/core";
import { type Database, isOwner } from "@sincerely/db";
import { applyRateLimit } from "./rate-limit";
import { getRuntime, type Runtime } from "./runtime";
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

/** How a route on the install itself begins. */
export async function signedInOwner(request: Request): Promise<Runtime> {
  const { db, userId } = await signedIn(request);
  if (await isOwner(db, userId)) return getRuntime();
  throw new UserError("forbidden-not-owner", "Only the owner of this install can do that. Ask them.");
}
