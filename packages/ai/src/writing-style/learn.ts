import { NEUTRAL_STYLE, NO_HABITS, type Teaching, type WritingStyleView } from "@sincerely/core";
import { addLesson, type Database, type Fingerprint, type Learner, type StoredLesson } from "@sincerely/db";
import { assertArtifact } from "../structured/artifact";
import { writingStyleArtifact } from "../structured/schemas/writing-style";
import { alongEdit } from "./lesson";
import { toView } from "./load";
import { describeMoves } from "./moves";
import { confidenceIn, type Learned, profileFor, statesBehind, teach } from "./profile";

/** What one sample or approval makes of a fingerprint. */
export const learn: Learner = (before, { lesson, acceptance, kind }) => {
  const profile = profileFor(before, kind) ?? { descriptors: NEUTRAL_STYLE, habits: NO_HABITS };
  const isTaught = statesBehind(before, kind).some(({ words }) => words > 0);
  const accepted: Learned = acceptance && !isTaught ? teach(before, alongEdit(acceptance, profile), kind) : before;
  const learned = lesson ? teach(accepted, alongEdit(lesson, profile), kind) : accepted;
  return {
    ...learned,
    descriptors: assertArtifact(writingStyleArtifact, learned.descriptors),
    schemaVersion: writingStyleArtifact.version,
    sampleCount: before.sampleCount + 1,
    confidence: confidenceIn(statesBehind(learned)),
  };
};

/** What a lesson moved, in plain words. A draft that was only accepted has nothing to report. */
export function movedBy({ teaching, before }: Pick<StoredLesson, "teaching" | "before">, after: Fingerprint): string[] {
  if (teaching && !teaching.lesson) return [];
  const { kind, lesson } = teaching ?? {};
  return describeMoves(toView({ ...after, ...before }, kind), toView(after, kind), lesson?.shifts);
}

/** Learns a lesson unless its digest has been counted, and says what came of it. */
export async function learnOnce(
  db: Database,
  userId: string,
  digest: string,
  teaching: Teaching,
): Promise<WritingStyleView & { counted: boolean; moved: string[] }> {
  const { fingerprint, before } = await addLesson(db, userId, { digest, teaching }, learn);
  const moved = before ? movedBy({ teaching, before }, fingerprint) : [];
  return { counted: before !== null, moved, ...toView(fingerprint, teaching.kind) };
}
