import type { Problem } from "@sincerely/core";
import nlp from "compromise";
import { isCommonWord } from "./rank";

// Only these run into the next word by accident. Two nouns run together may be a term: "chargeback", "datastore".
const SMALL_WORD =
  /^(?:a(?=lot|few|bit|little)|as(?=well)|at(?=least)|all(?=day|the)|in(?=fact|many|order|front|spite|the)|of(?=course|the)|each(?=other)|thank(?=you))/;

function irregularPast(word: string): string | undefined {
  const verb = [word.replace(/(.)\1ed$/, "$1"), word.slice(0, -2), word.slice(0, -1)].find(isCommonWord);
  if (!verb) return undefined;
  const parsed = nlp(verb);
  parsed.tag("Verb");
  const [forms] = parsed.verbs().conjugate() as { Infinitive?: string; PastTense?: string }[];
  const past = forms?.Infinitive === verb ? forms.PastTense : undefined;
  return past && !past.endsWith("ed") && isCommonWord(past) ? past : undefined;
}

/** A word put together by a rule that does not hold for it: "dealed", "familys", "ofcourse". */
export function rebuilt(word: string): string | undefined {
  const [small] = SMALL_WORD.exec(word) ?? [];
  if (small && isCommonWord(word.slice(small.length))) return `${small} ${word.slice(small.length)}`;
  const plural = word.replace(/(?<=[^aeiou])ys$/, "ies");
  if (plural !== word && isCommonWord(plural)) return plural;
  return word.endsWith("ed") ? irregularPast(word) : undefined;
}

const JOINS_BY_ACCIDENT = /\b(?:an?|the|of|to|in|at|as|and|is|are|was|be|it|i|my|we|you|for|that|this|not|each|so)\b/i;

/** Whether a suggestion would split or join what may be a term of the trade: "chargebacks", "cron jobs". */
export function respacesTerm({ rule, quote, suggestions: [first = ""] }: Problem): boolean {
  if (rule === "split-words") return !JOINS_BY_ACCIDENT.test(first);
  const isJoin = first !== quote && first === quote.replaceAll(" ", "");
  return isJoin && !isCommonWord(first.toLowerCase()) && !quote.toLowerCase().split(" ").every(isCommonWord);
}
