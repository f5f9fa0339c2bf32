import { type Database, type Draft, listDraftVersions } from "@sincerely/db";
import type { Origin } from "@sincerely/prose";
import { closestVersion, type EditMeasurement, measureEdit } from "@sincerely/prose/edits";

// Further back than this, only the origins say what is the user's.
const VERSIONS_SEARCHED = 50;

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
