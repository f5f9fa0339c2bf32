import { relatedness, termsOf } from "@sincerely/documents";
import { countWords } from "@sincerely/prose";
import { hasFigure } from "../grammar/figures";
import { isFunctionWord } from "../grammar/function-words";
import { leadingVerb, toPredicate } from "../grammar/predicate";
import { tidy, withoutFullStop } from "../grammar/tidy";
import { readVerb } from "../grammar/verb-forms";
import { bare } from "../grammar/word-set";
import { themeOf } from "./choose-evidence";
import { PLAIN_TERMS, SUPPORTING_ROLE } from "./cues";
import type { Evidence } from "./read-evidence";

/**
 * Something the post asks for: a `duty` ("mentor engineers"), a `quality` ("evidence of shift coordination"), an
 * `activity` ("leading other people"), or the `same` work that a fact describes, which it would be parroting to repeat.
 */
export type Ask = {
  grammar: "duty" | "quality" | "activity" | "same";
  text: string;
};

// When a fact holds this share of an ask's words, the ask adds nothing to it.
const ECHO_FROM = 0.7;
const FEWEST_WORDS = 2;
const MOST_WORDS = { short: 7, other: 14 };
// With one word in common, the rest must be near in meaning too.
const LINKED_FROM = { oneTerm: 0.38, severalTerms: 0.25 };

const QUALITY =
  /^(?:an? )?(?:(?:proven|strong) )?(?:(?:track )?record of|evidence of|experience (?:of|in|with|\w+ing))\b/i;
const ADDRESS = /^(?:you will|you['’]ll|(?:the )?ability to|(?:be )?able to|to) (?:also )?/i;
const CUT =
  /,? (?:and|then) (?=\S)|, (?=including|such as|\w+ing\b)| (?=including|using|while|so that|in line with|in accordance|to ensure)/g;

/** The parts of the post that a letter can repeat: each word is plain or is in the facts, so no missing skill gets in. */
export function repeatableAsks(lines: readonly string[], factTerms: ReadonlySet<string>, short: boolean): Ask[] {
  return lines
    .flatMap((line) => asksIn(withoutFullStop(tidy(line)).replace(ADDRESS, "")))
    .filter(({ text }) => {
      const words = countWords(text);
      const isWhole =
        !/[():;–!?]|\b(?:you|your|we|us|them|it|is|are|will|must|preferred|required|desirable|essential)\b/i.test(text);
      const isKnown = termsOf(text).every((term) => factTerms.has(term) || PLAIN_TERMS.has(term));
      return (
        words >= FEWEST_WORDS &&
        words <= MOST_WORDS[short ? "short" : "other"] &&
        isWhole &&
        isKnown &&
        !hasFigure(text)
      );
    })
    .map((ask) => ({ ...ask, text: ask.text.replace(/\bour\b/g, "your") }));
}

function asksIn(line: string): Ask[] {
  if (QUALITY.test(line)) return [{ grammar: "quality", text: line.charAt(0).toLowerCase() + line.slice(1) }];
  const words = line.split(" ");
  if (readVerb(bare(words[0]))?.form === "gerund" && words[1] !== "of" && isFunctionWord(words[1] ?? "")) {
    return beginnings(line.charAt(0).toLowerCase() + line.slice(1)).map((text) => ({ grammar: "activity", text }));
  }
  const verb = leadingVerb(words)?.verb;
  const isPresent = verb && (verb.form !== "past" || verb.base === bare(words[0]));
  const duty = isPresent ? toPredicate(line, { ended: false, british: false }) : null;
  return duty ? beginnings(duty).map((text) => ({ grammar: "duty", text })) : [];
}

/** The whole duty, and each shorter one that ends before a further verb or a qualifier. */
function beginnings(duty: string): string[] {
  const shorter = [...duty.matchAll(CUT)].flatMap(({ 0: cut, index }) => {
    const head = duty.slice(0, index);
    const next = readVerb(bare(duty.slice(index + cut.length).split(" ", 1)[0]));
    const isBeforeVerb = !/and|then/.test(cut) || (next?.nounLike === "never" && next.form !== "past");
    const last = bare(head.split(" ").at(-1));
    const endsOpen = head.includes(",") && !head.includes(" and ");
    return isBeforeVerb && !endsOpen && !isFunctionWord(last) && readVerb(last)?.nounLike !== "never" ? [head] : [];
  });
  return [duty, ...shorter.reverse()];
}

/** What this evidence answers in the post, if the link is plain to see. */
export function findAsk(evidence: Evidence, asks: readonly Ask[], lines: readonly string[]): Ask | null {
  const said = evidence.clauses.map(({ text }) => text).join("; ");
  // Having helped with the work is not having done it.
  if (SUPPORTING_ROLE.test(said)) return null;
  const terms = new Set(termsOf(said));
  const [best] = asks
    .map((ask) => {
      const shared = new Set(termsOf(ask.text).filter((term) => terms.has(term) && !PLAIN_TERMS.has(term))).size;
      return { ask, shared, fit: relatedness(said, ask.text) };
    })
    .filter(({ shared, fit }) => shared > 0 && fit >= LINKED_FROM[shared > 1 ? "severalTerms" : "oneTerm"])
    .sort((a, b) => b.shared - a.shared || b.fit - a.fit);
  if (!best) {
    const theme = themeOf(evidence, lines);
    if (!theme) return null;
    return asks.find(({ text }) => theme.inPost.test(text)) ?? { grammar: "activity", text: theme.activity };
  }
  const wanted = termsOf(best.ask.text);
  const share = wanted.filter((term) => terms.has(term)).length / wanted.length;
  const ask = best.ask;
  if (share < ECHO_FROM || ask.grammar === "quality") return ask;
  return { ...ask, grammar: "same" };
}
