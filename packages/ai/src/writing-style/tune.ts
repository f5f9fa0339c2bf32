import {
  applyNudge,
  NEUTRAL_STYLE,
  type Nudge,
  type OverrideChanges,
  styleOverridesSchema,
  type WritingStyleView,
} from "@sincerely/core";
import { changeFingerprint, type Database, deleteFingerprint } from "@sincerely/db";
import { toView, viewWritingStyle } from "./load";

type StyleTuning = { nudge: Nudge } | { overrides: OverrideChanges } | { learning: boolean };

/** Switches learning, or sets or clears overrides. What was learned stays beneath them, and shows again when they are cleared. */
export async function tuneWritingStyle(db: Database, userId: string, tuning: StyleTuning): Promise<WritingStyleView> {
  const fingerprint = await changeFingerprint(db, userId, (current) => {
    if ("learning" in tuning) return { learning: tuning.learning };
    const changes =
      "nudge" in tuning ? applyNudge(toView(current).descriptors ?? NEUTRAL_STYLE, tuning.nudge) : tuning.overrides;
    const given = Object.entries(changes).filter(([, value]) => value !== undefined);
    const all = Object.entries({ ...current.overrides, ...Object.fromEntries(given) });
    return { overrides: styleOverridesSchema.parse(Object.fromEntries(all.filter(([, value]) => value !== null))) };
  });
  return toView(fingerprint);
}

/** Forgets what was learned, the overrides, and which texts were counted. Learning that was switched off stays off. */
export async function resetWritingStyle(db: Database, userId: string): Promise<WritingStyleView> {
  const { learning } = await viewWritingStyle(db, userId);
  await deleteFingerprint(db, userId);
  return learning ? toView(null) : tuneWritingStyle(db, userId, { learning });
}
