import {
  DESCRIPTORS,
  type Descriptor,
  type DraftKind,
  effectiveStyle,
  isScale,
  type MergeState,
  NO_HABITS,
  type WritingStyleSummary,
  type WritingStyleView,
} from "@sincerely/core";
import { type Database, type Fingerprint, findFingerprint } from "@sincerely/db";
import { effectiveHabits } from "@sincerely/prose";
import { confidenceIn, profileFor, statesBehind } from "./profile";

type LoadedWritingStyle = WritingStyleView & { descriptors: WritingStyleSummary };

const hasEvidence = ({ support, votes }: MergeState, descriptor: Descriptor): boolean =>
  isScale(descriptor) ? support[descriptor] > 0 : Object.values(votes[descriptor]).some((count) => count > 0);

export function toView(fingerprint: Fingerprint | null, kind?: DraftKind): WritingStyleView {
  const { overrides = {}, sampleCount = 0, learning = true } = fingerprint ?? {};
  const { descriptors: learned = null, habits = NO_HABITS } = (fingerprint && profileFor(fingerprint, kind)) ?? {};
  const states = fingerprint ? statesBehind(fingerprint, kind) : [];
  return {
    descriptors: effectiveStyle(learned, overrides),
    learned,
    overrides,
    unknown: DESCRIPTORS.filter((key) => !(key in overrides) && !states.some((state) => hasEvidence(state, key))),
    habits: effectiveHabits(habits, overrides, learned),
    learning,
    sampleCount,
    confidence: confidenceIn(states),
  };
}

export const viewWritingStyle = async (db: Database, userId: string, kind?: DraftKind): Promise<WritingStyleView> =>
  toView(await findFingerprint(db, userId), kind);

/** The style that drafts of this kind should follow, or null when nothing has been learned or set. */
export async function loadWritingStyle(
  db: Database,
  userId: string,
  kind?: DraftKind,
): Promise<LoadedWritingStyle | null> {
  const { descriptors, ...view } = await viewWritingStyle(db, userId, kind);
  return descriptors && { descriptors, ...view };
}
