import { type Database, listApproved } from "@sincerely/db";
import { countWords } from "@sincerely/prose";
import { countChangedWords } from "@sincerely/prose/changes";
import { type CutView, viewCuts } from "@sincerely/workspace";

// As many as a chart can show at the width of a phone.
const MOST_LETTERS = 30;

/** `share` is `changed` over the words of the longer text, from 0 to 1. */
type LetterChange = {
  applicationId: string;
  role: string | null;
  company: string | null;
  approvedAt: Date;
  changed: number;
  share: number;
};

/** `letters` are the last that were approved, oldest first. */
export type LearningView = { letters: LetterChange[]; cuts: CutView[] };

/** Worked out from the drafts' versions, so nothing more is stored for it. */
export async function viewLearning(db: Database, userId: string): Promise<LearningView> {
  const [approved, cuts] = await Promise.all([
    listApproved(db, userId, "cover-letter", MOST_LETTERS),
    viewCuts(db, userId),
  ]);
  const letters = approved.reverse().flatMap(({ applicationId, job: { role, company }, approvedAt, written, text }) => {
    if (written === null) return [];
    const changed = countChangedWords(written, text);
    const share = Math.min(1, changed / Math.max(1, countWords(written), countWords(text)));
    return { applicationId, role, company, approvedAt, changed, share };
  });
  return { letters, cuts };
}
