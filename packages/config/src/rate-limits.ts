import { z } from "zod";

/** Requests a minute. */
const DEFAULT_RATE_LIMITS = {
  // For each user. Autosave sends about one request a second, so several busy tabs stay far below this.
  authenticated: 1200,
  model: 120,
  // Paid calls that follow the user's typing, one for each pause.
  judge: 12,
  dictation: 600,
  // For each e-mail address: room for typing errors, none for guessing.
  "sign-in": 10,
  // For the whole install, because anyone can ask for a password to be hashed.
  anonymous: 600,
};

export type RateTier = keyof typeof DEFAULT_RATE_LIMITS;

const isTier = (name: string): name is RateTier => Object.hasOwn(DEFAULT_RATE_LIMITS, name);

/** Reads `model=30,sign-in=5` over the defaults. */
export const rateLimitsSchema = z
  .string()
  .optional()
  .transform((text, context) => {
    const limits = { ...DEFAULT_RATE_LIMITS };
    for (const pair of text?.split(",") ?? []) {
      const [, tier = "", count] = /^([a-z-]+)=([1-9]\d{0,8})$/.exec(pair.trim()) ?? [];
      if (isTier(tier)) limits[tier] = Number(count);
      else {
        const tiers = Object.keys(limits).join(", ");
        context.addIssue(`must give requests a minute by tier, such as model=30,sign-in=5 (tiers: ${tiers})`);
        break;
      }
    }
    return limits;
  });
