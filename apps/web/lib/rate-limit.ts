import { createHmac } from "node:crypto";
import type { RateTier } from "@sincerely/config";
import { UserError } from "@sincerely/core";
import { countRequest } from "@sincerely/db";
import { getRuntime } from "./runtime";

const WINDOW_MS = 60_000;

class RateLimitError extends UserError {
  constructor(readonly retryAfterSeconds: number) {
    const wait = retryAfterSeconds === 1 ? "a second" : `${retryAfterSeconds} seconds`;
    super("rate-limited", `Too many requests. Try again in ${wait}.`);
  }
}

const countKey = (secret: string, tier: string, who: string): string =>
  createHmac("sha256", secret).update(`rate-limit:${tier}:${who}`).digest("base64url");

/** Every key under which a user's requests can be counted. */
export async function countKeysOf({ id, email }: { id: string; email: string }): Promise<string[]> {
  const { config, secret } = await getRuntime();
  return Object.keys(config.rateLimits).flatMap((tier) => [id, email].map((who) => countKey(secret, tier, who)));
}

/** Counts a request by `who`, usually a user's id, and throws once they are past the tier's limit for the minute. */
export async function applyRateLimit(who: string, tier: RateTier, now = new Date()): Promise<void> {
  const { db, config, secret } = await getRuntime();
  const { count, resetsAt } = await countRequest(db, countKey(secret, tier, who), now, WINDOW_MS);
  if (count > config.rateLimits[tier]) throw new RateLimitError(Math.ceil((resetsAt.getTime() - now.getTime()) / 1000));
}
