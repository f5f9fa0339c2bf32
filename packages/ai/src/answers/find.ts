// The saved answer for a form's question, with any reason to ask before it is used.

import { checkDraft } from "@sincerely/checks";
import { scopeReader, slotFiller, withoutSlots } from "@sincerely/composer/keeping";
import { type Brief, contradicts } from "@sincerely/core";
import type { SavedAnswer } from "@sincerely/db";
import { CALENDAR_WORDS, isCapitalised, tokenize } from "@sincerely/english";
import { shareIn } from "@sincerely/evidence";
import { describeQuestion, findSameQuestion } from "@sincerely/evidence/questions";
import { splitSentences } from "@sincerely/prose";
import type { Desk } from "../drafts/load-request";
import { currentAnswers } from "./bank";
import { knowing, slottedQuestion } from "./reusable";

/** `text` has this application's names. `doubt` is the question to put to the user, and null for a sure match. */
export type Found = { answer: SavedAnswer; text: string; doubt: string | null };

const DAY_MS = 86_400_000;
// Pay, notice and years served move on. Past this, the user looks before the answer is used.
const FRESH_DAYS = 180;
// A note that has this share of a question's terms may be a later word on it.
const BEARS_FROM = 0.5;
const WRITTEN_DATE = /\b\d{1,4}[/.-]\d{1,2}[/.-]\d{1,4}\b|\b\d{1,2}(?:\/\d{1,2}|st|nd|rd|th)\b/;

const SPEAKS_OF_ROLE = /\{role\}|\bthis (?:job|role|position|post)\b/i;

const hasDate = (text: string) =>
  WRITTEN_DATE.test(text) || tokenize(text).some((token) => isCapitalised(token) && CALENDAR_WORDS.has(token.word));

/** Null when the post lacks a name that the answer needs. */
export const fillAnswer = ({ text }: SavedAnswer, brief: Brief): string | null => slotFiller(brief)(text, false);

/** Why an answer to the very same question might still be wrong here. */
function doubtAbout({ question, text, createdAt }: SavedAnswer, asked: string, brief: Brief): string | null {
  const [then, now] = [describeQuestion(question), describeQuestion(asked)];
  if (then.isClosed !== now.isClosed && /^(?:yes|no)\b/i.test(text)) return "Does it answer this question too?";

  const scopeOf = scopeReader(knowing(brief, question));
  const speaksOfThem = (sentence: string) =>
    then.holds !== "dated" && scopeOf(sentence, then.isClosed ? "tells-fact" : "other").reach !== "any";
  if (SPEAKS_OF_ROLE.test(text) || splitSentences(text).some((sentence) => speaksOfThem(sentence.text)))
    return "Does it hold for this job too?";

  const isOld = Date.parse(brief.today) - createdAt.getTime() > FRESH_DAYS * DAY_MS;
  const isTold = brief.facts.some(
    (fact) =>
      fact.kind === "note" &&
      !fact.about &&
      [question, asked].some((one) => shareIn(fact.text, one) >= BEARS_FROM) &&
      shareIn(text, fact.text) < 1,
  );
  const context = { ...brief, job: { ...brief.job, bait: [], otherCompanies: [] }, limit: null };
  const isOutdated = checkDraft(withoutSlots(text), context).problems.some(contradicts);
  return isOld || isTold || isOutdated || (then.holds === "dated" && hasDate(text)) ? "Is it still true?" : null;
}

export async function findAnswer({ db, userId, embedder }: Desk, brief: Brief): Promise<Found | null> {
  const answers = await currentAnswers(db, userId);
  if (answers.length === 0) return null;
  const asked = slottedQuestion(brief.question ?? "", brief);
  const earlier = answers.map(({ question }) => question);
  const match = await findSameQuestion(asked, earlier, embedder.meaningOf);
  const answer = match && answers[match.index];
  const text = answer && fillAnswer(answer, brief);
  if (!answer || !text) return null;
  const doubt = match.level === "sure" ? doubtAbout(answer, asked, brief) : "Is this the same question?";
  return { answer, text, doubt };
}
