import { checkDraft } from "@sincerely/checks";
import { compose, planFor } from "@sincerely/composer";
import { factKey, isUserError, listFacts, MAX_DRAFT_CHARACTERS, overlaps } from "@sincerely/core";
import type { Draft, OwnWords, Proposal } from "@sincerely/db";
import { says, tells } from "@sincerely/evidence";
import { splitSentences } from "@sincerely/prose";
import { carryChange, type Passage } from "@sincerely/revise";
import type { PlanEdit } from "@sincerely/workspace";
import { buildBrief, buildCheckContext, type DraftRequest } from "../brief/brief";
import { sentencesByUser, withPlanPatches } from "../drafts/plan-patches";

/** An edit, with the letter's request on either side of it. */
export type PlanChange = { edit: PlanEdit; before: DraftRequest; after: DraftRequest };

/** The text that is on offer, and the user's own words that have been offered so far. */
export type Offer = { target: string; ownWords: OwnWords[] };

const MAX_REMEMBERED_WORDS = 100;

/** The words that an edit gives, and those that they replace. Null for an edit that only chooses. */
function wordsOf({ edit, before }: PlanChange): { slot: string; text: string; earlier?: string } | null {
  const { why, gap, form } = before.answers ?? {};
  switch (edit.type) {
    case "motive":
    case "gap":
      return { slot: edit.type, text: edit.text, earlier: edit.type === "gap" ? gap : why };
    case "story":
      return { slot: edit.type, text: edit.text, earlier: planFor(buildBrief(before)).story?.fact.text };
    case "reply": {
      const earlier = form?.find(({ question }) => question === edit.quote)?.reply;
      return { slot: `reply ${edit.quote}`, text: edit.text, earlier };
    }
    case "have":
      return { slot: `have ${edit.text}`, text: edit.text };
    default:
      return null;
  }
}

const factOf = ({ edit, after }: PlanChange, ...types: PlanEdit["type"][]) =>
  "fact" in edit && types.includes(edit.type)
    ? listFacts(after.resume, after.notes).find((fact) => factKey(fact) === edit.fact)
    : undefined;

/** Own words that were offered and are not in `text`: they are undecided, or the user rejected or deleted them. */
const missingFrom = (text: string, proposal: Proposal | null): string[] =>
  (proposal?.ownWords ?? []).map((words) => words.text).filter((words) => !says(text, words));

/** The request as if those words had never been given. */
function without(words: readonly string[], request: DraftRequest): DraftRequest {
  const kept = (text?: string) => (text && words.includes(text) ? "" : text);
  const { why, gap, story, form, ...rest } = request.answers ?? {};
  return {
    ...request,
    notes: request.notes?.filter(({ text }) => !words.includes(text)),
    answers: {
      ...rest,
      why: kept(why),
      gap: kept(gap),
      story: kept(story),
      form: form?.filter(({ reply }) => !words.includes(reply)),
    },
  };
}

/** Empty when the built-in writer cannot write it, as within too small a limit. */
function composed(request: DraftRequest): string {
  try {
    return compose(buildBrief(request)).text;
  } catch (error) {
    if (isUserError(error)) return "";
    throw error;
  }
}

/** Whether writing the letter anew would lose nothing of the user's. Accepting their own words is no edit. */
export const isUntouched = (draft: Draft, proposal: Proposal | null, before: DraftRequest): boolean =>
  draft.approvedAt === null &&
  (draft.cause === "written" ||
    (draft.cause === "revised" && draft.text === composed(without(missingFrom(draft.text, proposal), before))));

/** What to write the letter anew from. The user's own words enter it only when they accept or pin them. */
export function requestToRewrite(draft: Draft, proposal: Proposal | null, change: PlanChange): DraftRequest {
  const pinned = factOf(change, "pin", "restore")?.text;
  return without(
    missingFrom(draft.text, proposal).filter((words) => words !== pinned),
    change.after,
  );
}

/** Puts the words that were undecided on offer again, for the letter that was written anew as `text`. */
export function offerAfterRewrite(draft: Draft, proposal: Proposal | null, change: PlanChange, text: string): Offer {
  const ownWords = proposal?.ownWords ?? [];
  const declined = missingFrom(withPlanPatches(draft.text, proposal), proposal);
  const leftOut = factOf(change, "leave-out")?.text;
  const wanted = missingFrom(draft.text, proposal)
    .filter((words) => !declined.includes(words) && words !== leftOut && !says(text, words))
    .map((words) => ownPassage(words, change.after));
  if (wanted.length === 0) return { target: text, ownWords };
  const [before, after] = [
    composed(requestToRewrite(draft, proposal, change)),
    composed(without(declined, change.after)),
  ];
  return { target: carryChange({ before, after, wanted, unwanted: [] }, text), ownWords };
}

const ownPassage = (text: string, { answers }: DraftRequest): Passage => ({
  text,
  isOwn: true,
  isMotive: text === answers?.why,
});

/** What the letter would be with this change, and with those that are on offer already. */
export function offerFor(draft: Draft, proposal: Proposal | null, change: PlanChange): Offer {
  const text = withPlanPatches(draft.text, proposal);
  const [words, pinned, leftOut] = [wordsOf(change), factOf(change, "pin", "restore"), factOf(change, "leave-out")];
  const declined = missingFrom(text, proposal);
  const before = composed(without(declined, change.before));
  const after = composed(
    without(
      declined.filter((one) => one !== words?.text && one !== pinned?.text),
      change.after,
    ),
  );

  const offered = proposal?.ownWords ?? [];
  const ofSlot = (said?: string) => (words && said ? [{ slot: words.slot, text: said }] : []);
  const ownWords = [...offered, ...ofSlot(words?.earlier), ...ofSlot(words?.text)]
    .filter(
      (one, index, all) => all.findLastIndex((other) => other.slot === one.slot && other.text === one.text) === index,
    )
    .slice(-MAX_REMEMBERED_WORDS);
  const replaced = ownWords.filter((one) => one.slot === words?.slot && one.text !== words.text);

  const sources = pinned || leftOut ? checkDraft(text, buildCheckContext(change.after)).sources : [];
  const sentencesOn = (id: string | undefined) =>
    splitSentences(text).filter((one) => sources.some((source) => source.factIds[0] === id && overlaps(source, one)));
  const usersOwn = sentencesByUser(draft);
  const outdated = replaced.flatMap((one) => splitSentences(one.text));
  // A writer may have mended their spelling.
  const retold = splitSentences(text).filter((one) =>
    outdated.some((old) => tells(one.text, old.text) && tells(old.text, one.text)),
  );
  const written = [...retold, ...sentencesOn(leftOut?.id)].filter((one) => !usersOwn.has(one.text));
  const unwanted = [...outdated, ...written].map((one) => one.text);

  const isNewFact = pinned && sentencesOn(pinned.id).length === 0;
  const wanted = [
    ...(words?.text ? [ownPassage(words.text, change.after)] : []),
    ...(isNewFact ? [{ text: pinned.text, isOwn: pinned.about !== undefined, isMotive: false }] : []),
  ];
  const target = carryChange({ before, after, wanted, unwanted }, text);
  return { target: target.length > MAX_DRAFT_CHARACTERS ? text : target, ownWords };
}
