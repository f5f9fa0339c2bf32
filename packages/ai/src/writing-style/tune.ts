import { tryNudge } from "@sincerely/composer";
import {
  type Brief,
  describeNudge,
  NO_HABITS,
  type Nudge,
  type NudgeAnswer,
  type OverrideChanges,
  type StyleOverrides,
  styleOverridesSchema,
  type WritingStyleView,
} from "@sincerely/core";
import { changeFingerprint, type Database, deleteFingerprint, type Fingerprint } from "@sincerely/db";
import { toView, viewWritingStyle } from "./load";

type StyleTuning = { nudge: Nudge } | { overrides: OverrideChanges } | { learning: boolean };

/** What a nudge would do to this user's letter for `next`. */
export const tryOn = (fingerprint: Fingerprint | null, nudge: Nudge, next: Brief | null) =>
  tryNudge(
    {
      learned: fingerprint?.descriptors ?? null,
      habits: fingerprint?.habits?.values ?? NO_HABITS,
      overrides: fingerprint?.overrides ?? {},
    },
    nudge,
    next,
  );

function withChanges(overrides: StyleOverrides, changes: OverrideChanges): StyleOverrides {
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  const all = Object.entries({ ...overrides, ...Object.fromEntries(given) });
  return styleOverridesSchema.parse(Object.fromEntries(all.filter(([, value]) => value !== null)));
}

/**
 * Switches learning, or sets or clears overrides. What was learned stays beneath them, and shows again when they are
 * cleared. A nudge is tried on the letter for `next`, and `nudged` says what came of it.
 */
export async function tuneWritingStyle(
  db: Database,
  userId: string,
  tuning: StyleTuning,
  next: Brief | null = null,
): Promise<WritingStyleView & { nudged?: NudgeAnswer }> {
  let nudged: NudgeAnswer | undefined;
  const fingerprint = await changeFingerprint(db, userId, (current) => {
    if ("learning" in tuning) return { learning: tuning.learning };
    if ("overrides" in tuning) return { overrides: withChanges(current.overrides, tuning.overrides) };
    const { override, ...outcome } = tryOn(current, tuning.nudge, next);
    nudged = { ...outcome, message: describeNudge(outcome) };
    return { overrides: withChanges(current.overrides, override) };
  });
  return { ...toView(fingerprint), ...(nudged && { nudged }) };
}

/** Forgets what was learned, the overrides, and which texts were counted. Learning that was switched off stays off. */
export async function resetWritingStyle(db: Database, userId: string): Promise<WritingStyleView> {
  const { learning } = await viewWritingStyle(db, userId);
  await deleteFingerprint(db, userId);
  return learning ? toView(null) : tuneWritingStyle(db, userId, { learning });
}
