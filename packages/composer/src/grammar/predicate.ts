import { countsPeople, restoreArticles } from "./articles";
import {
  CONJUNCTIONS,
  DETERMINERS,
  isFunctionWord,
  isNumber,
  LEADING_ADVERBS,
  NOT_ADVERBS,
  PREPOSITIONS,
  SUBORDINATORS,
} from "./function-words";
import { ACTIVITY_NOUN } from "./noun-lists";
import { conjugate, readVerb, type Verb } from "./verb-forms";
import { PREPOSITIONAL_VERBS } from "./verb-lists";
import { bare, endsPhrase } from "./word-set";

export type Tense = { ended: boolean; british: boolean };

export const isAdverb = (word: string): boolean =>
  LEADING_ADVERBS.has(word) || (/^[a-z-]{3,}ly$/.test(word) && !NOT_ADVERBS.has(word));

const startsObject = (word = ""): boolean => DETERMINERS.has(word) || isNumber(word);

/** The finite verb that a line opens with, after any adverb, and where it stands. */
export function leadingVerb(words: readonly string[]): { verb: Verb; index: number } | null {
  const index = isAdverb(bare(words[0])) ? 1 : 0;
  const verb = readVerb(bare(words[index]));
  if (!verb || verb.form === "gerund") return null;
  return verb.form === "past" || index > 0 || opensAsVerb(verb, words) ? { verb, index } : null;
}

function opensAsVerb(verb: Verb, words: readonly string[]): boolean {
  const [first, next = "", third] = words;
  if (next === "of" || next === "") return false;
  if (verb.nounLike === "never" || startsObject(next) || PREPOSITIONAL_VERBS.has(`${verb.base}-${next}`)) return true;
  // "Research integrated into a product" is a thing, and what became of it.
  if (/ed$/.test(next) && PREPOSITIONS.has(third ?? "")) return false;
  if (verb.nounLike === "mostly" || PREPOSITIONS.has(next)) return false;
  if (endsPhrase(first) || CONJUNCTIONS.has(next)) {
    const end = words.findIndex((word) => CONJUNCTIONS.has(word)) + 1;
    const chain = words.slice(0, end + 1).filter((word) => !CONJUNCTIONS.has(word));
    const allVerbs = chain.every((word) => readVerb(bare(word))?.form === verb.form);
    return end > 0 && allVerbs && !/^(?:of|for)?$/.test(words[end + 1] ?? "");
  }
  const endsOnActivity = third === undefined || endsPhrase(next) || isFunctionWord(third);
  return !(verb.form === "base" && ACTIVITY_NOUN.test(bare(next)) && endsOnActivity);
}

/**
 * A line that opens with a verb, as what follows "I": in the past when the job has ended. Where a later word could be
 * a verb or a noun, "used to" carries the tense, and the words stay as written.
 */
export function toPredicate(line: string, tense: Tense): string | null {
  const words = line.split(" ");
  const lead = leadingVerb(words);
  if (!lead) return null;
  const written = words.map((word, index) => (index <= lead.index ? word.toLowerCase() : word));
  const { form } = lead.verb;
  if (form === "past" || (form === "base" && !tense.ended)) return restoreArticles(written.join(" "));

  const readings = coordinatedVerbs(written, lead.index, form);
  const isUnsure = [...readings.values()].includes("unsure");
  const target = tense.ended && !isUnsure ? "past" : "base";
  const changed = written.map((word, index) => {
    const verb = index === lead.index || readings.get(index) === "verb" ? readVerb(bare(word)) : null;
    return verb ? word.replace(bare(word), conjugate(verb.base, target, tense.british)) : word;
  });
  return `${tense.ended && isUnsure ? "used to " : ""}${restoreArticles(changed.join(" "))}`;
}

/** The places of the later verbs that share the first one's subject. */
function coordinatedVerbs(words: readonly string[], lead: number, form: Verb["form"]): Map<number, "verb" | "unsure"> {
  const readings = new Map<number, "verb" | "unsure">();
  let inOtherClause = false;
  for (let index = lead + 1; index < words.length; index++) {
    const [before = "", word = "", next = ""] = words.slice(index - 1, index + 2);
    const verb = readVerb(word.replace(/,$/, ""));
    inOtherClause ||= SUBORDINATORS.has(word) || (before === "to" && verb?.form === "base" && form === "base");
    if (verb?.form !== form || !(CONJUNCTIONS.has(before) || before.endsWith(","))) continue;
    const previous = index - (before.endsWith(",") ? 1 : 2);
    const inChain = previous === lead || readings.get(previous) === "verb";
    const takesObject = !endsPhrase(word) && next !== "" && !isFunctionWord(next);
    const isSure =
      inChain ||
      countsPeople(words, index + 1) ||
      verb.nounLike === "never" ||
      startsObject(next) ||
      PREPOSITIONAL_VERBS.has(`${verb.base}-${next}`);
    if (form === "third-person") {
      // A plural seldom describes another noun, so "orders supplies" is a verb and its object.
      if (!inOtherClause && (isSure || (takesObject && !/(?:ed|ing)$/.test(next)))) readings.set(index, "verb");
    } else if (isSure) readings.set(index, inOtherClause ? "unsure" : "verb");
    else if (takesObject) readings.set(index, "unsure");
  }
  return readings;
}
