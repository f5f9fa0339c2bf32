import { changeFingerprint, type Database, deleteFingerprint } from "@sincerely/db";
import { applyNudge, NEUTRAL_STYLE, type Nudge, type WritingStyleView } from "@sincerely/prose";
import { type OverrideChanges, styleOverridesSchema } from "../structured/schemas/writing-style";
import { toView } from "./load";

export type StyleTuning = { nudge: Nudge } | { overrides: OverrideChanges };

/** Sets or clears overrides. What was learned stays beneath them, and shows again when they are cleared. */
export async function tuneWritingStyle(db: Database, userId: string, tuning: StyleTuning): Promise<WritingStyleView> {
  const fingerprint = await changeFingerprint(db, userId, (current) => {
    const changes =
      "nudge" in tuning ? applyNudge(toView(current).descriptors ?? NEUTRAL_STYLE, tuning.nudge) : tuning.overrides;
    const given = Object.entries(changes).filter(([, value]) => value !== undefined);
    const all = Object.entries({ ...current.overrides, ...Object.fromEntries(given) });
    return { overrides: styleOverridesSchema.parse(Object.fromEntries(all.filter(([, value]) => value !== null))) };
  });
  return toView(fingerprint);
}

/** Forgets what was learned, the overrides, and which texts were counted. */
export async function resetWritingStyle(db: Database, userId: string): Promise<WritingStyleView> {
  await deleteFingerprint(db, userId);
  return toView(null);
}
