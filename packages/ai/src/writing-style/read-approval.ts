import { type Origin, type Teaching, toScale } from "@sincerely/core";
import { type Database, type Draft, listDraftVersions } from "@sincerely/db";
import { measureStyle } from "@sincerely/prose";
import { closestVersion, type EditMeasurement, measureEdit } from "@sincerely/prose/edits";
import { type ExtractOptions, extractStyleDescriptors } from "./extract";
import { isEdited, lessonFromAcceptance, lessonFromEdit } from "./lesson";

// Further back than this, only the origins say what is the user's.
export const VERSIONS_SEARCHED = 50;

/** What the user started from: the writer's version, or one that they approved before and that has been counted. */
async function findStartingText(db: Database, userId: string, draft: Draft): Promise<string> {
  if (draft.cause === "reused") return draft.text;
  if (draft.cause === "written") return "";
  const earlier = (await listDraftVersions(db, userId, draft.id, VERSIONS_SEARCHED)).filter(
    ({ version, cause, approvedAt }) =>
      version < draft.version && (approvedAt || cause === "written" || cause === "reused"),
  );
  // Only restoring reaches back past the latest of them.
  const candidates = draft.cause === "restored" ? earlier : earlier.slice(0, 1);
  return closestVersion(
    draft.text,
    candidates.map(({ text }) => text),
  );
}

/** Measures what is new in a draft and came from one of `own`. */
export async function measureApproval(
  db: Database,
  userId: string,
  draft: Draft,
  own?: Origin[],
): Promise<EditMeasurement> {
  return measureEdit({
    draft: await findStartingText(db, userId, draft),
    text: draft.text,
    origins: draft.origins,
    own,
  });
}

/** What an approved text and the edit behind it have to teach. Null for nothing. */
export async function teachingFrom(
  text: string,
  edit: EditMeasurement,
  options: ExtractOptions,
): Promise<Teaching | null> {
  const estimate = measureStyle(text);
  const source = "approval";
  // The whole text would bring in pasted words, which the user has not said are theirs.
  const hasPasted = edit.pastedWords > 0;
  const isEnglish = estimate.evidence.formality;
  if (!isEnglish || (hasPasted && !isEdited(edit))) return null;
  if (hasPasted) return { source, lesson: lessonFromEdit(edit) };

  const whole = { ...estimate, summary: await extractStyleDescriptors(text, options) };
  // The model read the whole draft, so its correction to the estimate is what carries over to the user's part.
  const corrected = (scale: "formality" | "warmth") =>
    toScale(edit.summary[scale] + whole.summary[scale] - estimate.summary[scale]);
  const summary = { ...edit.summary, formality: corrected("formality"), warmth: corrected("warmth") };
  return {
    source,
    lesson: isEdited(edit) ? lessonFromEdit({ ...edit, summary }) : null,
    acceptance: lessonFromAcceptance(whole, edit),
  };
}
