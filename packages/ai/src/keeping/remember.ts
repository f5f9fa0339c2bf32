// What an approval leaves with the profile, beside what it teaches the fingerprint.

import { findCuts } from "@sincerely/composer/keeping";
import { areRivals } from "@sincerely/core";
import { type Database, findPreferences, replaceCutsOf } from "@sincerely/db";
import { saveWordings, type UpdateWritingStyleResult } from "@sincerely/workspace";
import { bankAnswer } from "../answers/bank";
import { type LoadedApproval, loadApproval } from "./load-approval";
import { keep, offersFrom } from "./offers";

// A revision that takes out more than this was asked to shorten the draft, and the user chose none of it.
const MOST_CUTS_ASKED = 2;
const MOST_REVISIONS_READ = 10;

function cutsIn({ brief, start, approved, versions, request }: LoadedApproval): string[] {
  const between = (draft: string, { text, origins }: typeof approved) => findCuts({ brief, draft, text, origins });
  const forLength = versions
    .flatMap((version, at) => (version.cause === "revised" ? { version, before: versions[at - 1]?.text ?? "" } : []))
    .slice(-MOST_REVISIONS_READ)
    .map(({ version, before }) => between(before, version))
    .filter((cuts) => cuts.length > MOST_CUTS_ASKED)
    .flat();
  const cut = approved.text === start ? [] : between(start, approved).filter((id) => !forLength.includes(id));
  return [...new Set([...cut, ...(request.answers?.plan?.leftOut ?? [])])];
}

/**
 * Notes what was cut from an approved draft. With `keepWording`, or by the user's setting, it also keeps the wordings that
 * are in no doubt, and gives how many.
 */
export async function rememberApproval(
  db: Database,
  userId: string,
  result: UpdateWritingStyleResult,
  keepWording?: boolean,
): Promise<number> {
  if (!result.ok || !result.draftId) return 0;
  const { draftId, learning } = result;
  const approval = await loadApproval(db, userId, draftId);
  if (!approval) return 0;
  if (approval.draft.kind === "answer") await bankAnswer(db, userId, draftId);
  // A message has so little room that a cut from it says nothing of what a letter should leave out.
  if (learning && approval.draft.kind === "cover-letter") {
    const cuts = cutsIn(approval);
    await db.transaction((tx) => replaceCutsOf(tx, userId, draftId, cuts));
  }
  // The setting has had its say on a text that was approved before, and the user may since have unticked some of it.
  const isRepeat = learning && !result.counted;
  if (!(keepWording ?? (!isRepeat && (await findPreferences(db, userId)).keepWording))) return 0;
  const { wordings } = approval;
  const ticked = wordings.filter((wording) => wording.draftId === draftId);
  // To approve an old text again is not to undo what was kept or edited since.
  const newer = wordings.filter(
    (one) => !ticked.includes(one) && one.keptAt >= (approval.approved.approvedAt ?? one.keptAt),
  );
  const offers = (await offersFrom(db, userId, approval))
    .filter(({ doubt, text }) => doubt === null || ticked.some((wording) => wording.text.includes(text)))
    .filter((offer) => !newer.some((wording) => areRivals(wording, { ...offer, kind: approval.draft.kind })));
  await keep(db, userId, approval, offers);
  return new Set(offers.map(({ passage }) => passage)).size;
}

/** For an approval that is undone. */
export async function forgetApproval(db: Database, userId: string, draftId: string): Promise<void> {
  await replaceCutsOf(db, userId, draftId, []);
  await saveWordings(db, userId, draftId, []);
  await bankAnswer(db, userId, draftId);
}
