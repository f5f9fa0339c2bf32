import { readLanguage } from "@sincerely/english";
import { readEvidence } from "@sincerely/evidence/claims";
import { checkFacts } from "./facts/check-facts";
import type { CheckContext, CheckResult } from "./findings/finding";
import { blankOut, toProblem, withoutOverlaps } from "./findings/finding";
import { readLayout } from "./findings/layout";
import { checkAddressing } from "./form/addressing";
import { findCarriedOver } from "./form/carried-over";
import { findLeftovers } from "./form/leftovers";
import { checkLength } from "./form/length";
import { checkSpeaker } from "./form/speaker";
import { checkVoice } from "./voice/check-voice";

const NOT_ENGLISH =
  "This draft is not in English, so only its figures and names were checked, against your facts and the post. " +
  "Who they belong to was not checked, nor were skills, titles or stories.";

/** Holds a draft against the user's facts, the post, the form of a letter and their voice. */
export function checkDraft(text: string, context: CheckContext): CheckResult {
  const leftovers = findLeftovers(text);
  const prose = blankOut(
    text,
    leftovers.filter(({ rule }) => rule !== "markdown"),
  );
  const lines = readLayout(prose);
  const language = readLanguage(prose);
  const { findings, sources } = checkFacts(lines, readEvidence(context), language);
  const { carriedNames, echoes } = findCarriedOver(text, context, sources);
  const style = checkVoice({ text: prose, lines, sources, isEnglish: language === "english" }, context);
  const problems = [
    ...withoutOverlaps(leftovers, text),
    ...withoutOverlaps([...carriedNames, ...checkAddressing(lines, context), ...findings], text),
    ...echoes,
    ...checkSpeaker(lines, context),
    ...checkLength(text, context.limit ?? null),
    ...style.findings,
  ].map((finding) => toProblem(finding, text));
  return {
    problems: problems.sort((a, b) => a.start - b.start),
    sources,
    notices: language === "english" ? [] : [NOT_ENGLISH],
    voice: style.voice,
    greets: lines.some(({ part }) => part === "greeting"),
  };
}
