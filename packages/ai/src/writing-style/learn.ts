import {
  describeNudge,
  MAX_RECENT_LESSONS,
  NEUTRAL_STYLE,
  NO_HABITS,
  type Teaching,
  type WritingStyleView,
} from "@sincerely/core";
import { addLesson, type Database, type Fingerprint, type Learner, type StoredLesson } from "@sincerely/db";
import { assertArtifact } from "../structured/artifact";
import { writingStyleArtifact } from "../structured/schemas/writing-style";
import { alongEdit } from "./lesson";
import { toView } from "./load";
import { describeMoves, describeStep } from "./moves";
import { confidenceIn, type Learned, profileFor, statesBehind, teach } from "./profile";
import { moveOverrides, withRestyle } from "./restyles";

/** What one sample or approval makes of a fingerprint. */
export const learn: Learner = (before, { lesson, acceptance, restyles = [], kind }) => {
  const profile = profileFor(before, kind) ?? { descriptors: NEUTRAL_STYLE, habits: NO_HABITS };
  const isTaught = statesBehind(before, kind).some(({ words }) => words > 0);
  const accepted: Learned = acceptance && !isTaught ? teach(before, alongEdit(acceptance, profile), kind) : before;
  const taught = lesson ? teach(accepted, alongEdit(lesson, profile), kind) : accepted;
  const start = { ...taught, descriptors: taught.descriptors ?? profile.descriptors };
  const learned = restyles.reduce<Learned>((so, restyle) => withRestyle(so, restyle, profile.descriptors), start);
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
  const { kind, lesson, restyles = [] } = teaching ?? {};
  const asked = restyles.flatMap(({ nudge, blockedBy }) => (blockedBy ? [] : describeStep(nudge)));
  if (teaching && !lesson) return asked;
  const moves = describeMoves(toView({ ...after, ...before }, kind), toView(after, kind), lesson?.shifts);
  const blocked = restyles.flatMap(({ nudge, blockedBy }) => (blockedBy ? describeStep(nudge) : []));
  return [...new Set([...asked, ...moves])].filter((move) => !blocked.includes(move));
}

/** Learns a lesson unless its digest has been counted, and says what came of it. */
export function learnOnce(
  db: Database,
  userId: string,
  digest: string,
  teaching: Teaching,
): Promise<WritingStyleView & { counted: boolean; moved: string[]; notices?: string[] }> {
  return db.transaction(async (tx) => {
    const { fingerprint: learned, before } = await addLesson(
      tx,
      userId,
      { digest, teaching, mostKept: MAX_RECENT_LESSONS },
      learn,
    );
    const restyles = (before && teaching.restyles) ?? [];
    const fingerprint = (await moveOverrides(tx, userId, restyles)) ?? learned;
    const moved = before ? movedBy({ teaching, before }, fingerprint) : [];
    const notices = restyles.filter(({ blockedBy }) => blockedBy).map(describeNudge);
    const view = toView(fingerprint, teaching.kind);
    return { counted: before !== null, moved, ...(notices.length > 0 && { notices }), ...view };
  });
}
