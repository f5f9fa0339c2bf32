import type { DraftKind } from "@sincerely/core";
import type { Fingerprint, FingerprintChange } from "@sincerely/db";
import { assertArtifact } from "../structured/artifact";
import { writingStyleArtifact } from "../structured/schemas/writing-style";
import type { Lesson } from "./lesson";
import { confidenceIn, type Learned, statesBehind, teach } from "./profile";

export type Teaching = {
  /** From the user's own writing. */
  lesson: Lesson | null;
  /** From a draft that they accepted. It counts only until there is writing of their own to go by. */
  acceptance?: Lesson;
  kind?: DraftKind;
};

const snapshotOf = ({ descriptors, mergeState, habits, offsets, sampleCount, confidence }: Fingerprint) => ({
  descriptors,
  mergeState,
  habits,
  offsets,
  sampleCount,
  confidence,
});

/** The change that one sample or approval makes to a fingerprint. It keeps the numbers from before, for Undo. */
export const learn =
  ({ lesson, acceptance, kind }: Teaching): FingerprintChange =>
  (current) => {
    const previous = snapshotOf(current);
    const isTaught = statesBehind(current, kind).some(({ words }) => words > 0);
    const accepted: Learned = acceptance && !isTaught ? teach(previous, acceptance, kind) : previous;
    const learned = lesson ? teach(accepted, lesson, kind) : accepted;
    return {
      ...learned,
      descriptors: assertArtifact(writingStyleArtifact, learned.descriptors),
      schemaVersion: writingStyleArtifact.version,
      sampleCount: current.sampleCount + 1,
      confidence: confidenceIn(statesBehind(learned)),
      previous,
    };
  };
