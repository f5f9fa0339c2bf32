import { MAX_RECENT_LESSONS, type RecentLesson, UserError, type WritingStyleView } from "@sincerely/core";
import {
  type Database,
  findFingerprint,
  hasCountedApproval,
  listLessons,
  removeLessons,
  type StoredLesson,
  uncountApproval,
  unmarkDraftApproved,
} from "@sincerely/db";
import { digestOf, requireDraft } from "@sincerely/workspace";
import { learn, movedBy } from "./learn";
import { pastedDigest } from "./learn-from-approval";
import { toView, viewWritingStyle } from "./load";
import { moveOverrides } from "./restyles";

/** The samples and approvals that can be undone, newest first. */
export async function recentLessons(db: Database, userId: string): Promise<RecentLesson[]> {
  const [fingerprint, lessons] = await Promise.all([findFingerprint(db, userId), listLessons(db, userId)]);
  if (!fingerprint) return [];
  return lessons
    .map((lesson, at) => ({
      id: lesson.id,
      learnedAt: lesson.createdAt.toISOString(),
      source: lesson.teaching?.source ?? null,
      kind: lesson.teaching?.kind ?? null,
      // Without the overrides, so that a later nudge does not change what a lesson taught.
      moved: movedBy(lesson, { ...fingerprint, ...lessons[at + 1]?.before, overrides: {} }),
    }))
    .reverse();
}

const nothingToUndo = (why: string) =>
  new UserError("nothing-to-undo", `${why} To start again, reset your style in Settings.`);

/** Takes back the lessons that `choose` picks, with any override that they moved. */
function unlearn(db: Database, userId: string, choose: (lessons: StoredLesson[]) => StoredLesson[]) {
  return db.transaction(async (tx) => {
    let chosen: StoredLesson[] = [];
    const { fingerprint } = await removeLessons(
      tx,
      userId,
      (lessons) => {
        chosen = choose(lessons);
        return chosen;
      },
      learn,
    );
    const restyles = chosen.flatMap(({ teaching }) => teaching?.restyles ?? []);
    return (await moveOverrides(tx, userId, restyles, true)) ?? fingerprint;
  });
}

/** Takes back one sample or approval, by default the last, and keeps those after it. An approved draft stays approved. */
export async function undoLearning(db: Database, userId: string, lessonId?: string): Promise<WritingStyleView> {
  function choose(lessons: StoredLesson[]) {
    const lesson = lessons.findLast(({ id }) => lessonId === undefined || id === lessonId);
    if (lesson) return [lesson];
    throw nothingToUndo(lessonId ? "That lesson was undone already, or is too far back." : "There is nothing to undo.");
  }
  return toView(await unlearn(db, userId, choose));
}

/** Takes back what was learned from this text, by its edits and by what was pasted into it, and nothing else. */
async function unlearnText(tx: Database, userId: string, text: string): Promise<void> {
  const digests = [digestOf(userId, text), pastedDigest(userId, text)];
  const isOwn = ({ digest }: StoredLesson) => digests.includes(digest?.replaceAll("-", "") ?? "");
  await unlearn(tx, userId, (lessons) => lessons.filter(isOwn));
  if (!(await hasCountedApproval(tx, userId, digestOf(userId, text)))) return;

  // Counted with no lesson of its own: by an earlier release, which kept only its last, or too long ago.
  const { removed } = await removeLessons(tx, userId, (lessons) => lessons.filter(({ digest }) => !digest), learn);
  if (removed === 0) throw nothingToUndo(`Only the last ${MAX_RECENT_LESSONS} samples and approvals can be undone.`);
  for (const digest of digests) await uncountApproval(tx, userId, digest);
}

/** Takes back a draft's approved mark and, if that approval `taught` anything, the learning. Approving again then counts. */
export function undoApproval(
  db: Database,
  userId: string,
  { draftId, taught }: { draftId: string; taught: boolean },
): Promise<WritingStyleView> {
  return db.transaction(async (tx) => {
    const draft = await requireDraft(tx, userId, draftId);
    const approved = await unmarkDraftApproved(tx, userId, draftId);
    if (taught && approved !== undefined) await unlearnText(tx, userId, approved);
    return viewWritingStyle(tx, userId, draft.kind);
  });
}
