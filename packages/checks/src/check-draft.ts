import type { Checker, Readers, Verdicts } from "@sincerely/core";
import { readLanguage } from "@sincerely/english";
import { checkClaims, type Passage, readClaims } from "@sincerely/evidence/claims";
import { blankOut, type CheckContext, type CheckResult, toProblem, withoutOverlaps } from "./findings/finding";
import { withKeptWordings } from "./findings/kept";
import { readLayout } from "./findings/layout";
import { checkAddressing, checkSpeaker } from "./form/addressing";
import { findCarriedOver } from "./form/carried-over";
import { findLeftovers } from "./form/leftovers";
import { checkLength } from "./form/length";
import { checkVoice } from "./voice/check-voice";

const NOT_ENGLISH =
  "This draft is not in English, so only its figures and names were checked, against your facts and the post. " +
  "Who they belong to was not checked, nor were skills, titles or stories.";

function readDraft(text: string) {
  const leftovers = findLeftovers(text);
  const prose = blankOut(
    text,
    leftovers.filter(({ rule }) => rule !== "markdown"),
  );
  const lines = readLayout(prose);
  const passages = lines.map(
    ({ part, text, start }): Passage => ({
      text,
      start,
      kind: part === "body" ? "prose" : part === "item" ? part : "label",
    }),
  );
  return { text, leftovers, prose, lines, passages, language: readLanguage(prose) };
}

/**
 * Holds a draft against the user's facts, the post, the form of a letter and their voice. It runs no model: meaning is
 * checked as far as `context.verdicts` reach.
 */
export function checkDraft(text: string, context: CheckContext): CheckResult {
  const { leftovers, prose, lines, passages, language } = readDraft(text);
  const { faults, sources, meaning } = checkClaims(passages, context, language);
  const { carriedNames, echoes } = findCarriedOver(text, context, sources);
  const style = checkVoice({ text: prose, lines, sources, isEnglish: language === "english" }, context);
  const problems = [
    ...withoutOverlaps(leftovers, text),
    ...withoutOverlaps([...carriedNames, ...checkAddressing(lines, context), ...faults], text),
    ...echoes,
    ...checkSpeaker(lines, context),
    ...checkLength(text, context.limit ?? null),
    ...style.findings,
  ].map((finding) => toProblem(finding, text));
  return {
    ...withKeptWordings(text, { problems: problems.sort((a, b) => a.start - b.start), sources }, context),
    notices: language === "english" || (meaning.by === "judge" && meaning.unread === 0) ? [] : [NOT_ENGLISH],
    voice: style.voice,
    greets: lines.some(({ part }) => part === "greeting"),
    meaning,
  };
}

/** `checkDraft`, with the problems of checkers that take their time, such as a proofreader or a model. */
export async function reviewDraft(
  text: string,
  context: CheckContext,
  checkers: readonly Checker[] = [],
): Promise<CheckResult> {
  const result = checkDraft(text, context);
  const found = await Promise.all(checkers.map((check) => check(text)));
  return { ...result, problems: [...result.problems, ...found.flat()].sort((a, b) => a.start - b.start) };
}

/** Verdicts on the sentences that have none, or none that is up to date. A reader that fails leaves them without. */
export const readMeaning = async (
  text: string,
  context: CheckContext,
  readers: Readers,
  signal?: AbortSignal,
): Promise<Verdicts> => (readers.judge || readers.models ? readClaims(readDraft(text), context, readers, signal) : {});
