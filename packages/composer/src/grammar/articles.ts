import { DETERMINERS, isFunctionWord, isNumber, PREPOSITIONS } from "./function-words";
import { COUNT_NOUNS, DEFINITE_NOUNS, EVENT_NOUNS } from "./noun-lists";
import { readVerb } from "./verb-forms";
import { bare, endsPhrase } from "./word-set";

/** "a" or "an", by the sound that the phrase starts with. */
export function indefiniteArticle(phrase: string): "a" | "an" {
  const isSpelledOut = /^(?:[A-Z]{2,3}\b|[A-Z][.&\d]|[A-Z][^AEIOUa-z\s]{2}|M[SE][a-z]|HVAC)/.test(phrase);
  if (isSpelledOut) return /^[AEFHILMNORSX]/.test(phrase) ? "an" : "a";
  if (/^[$£€]?(?:8|1[18](?!\d))/.test(phrase) || /^(?:hour|honest|hono)/i.test(phrase)) return "an";
  return /^[aeiou]/i.test(phrase) && !/^(?:uni[^nm]|us[aeu]|uti|eu|one\b)/i.test(phrase) ? "an" : "a";
}

export const withArticle = (phrase: string): string =>
  DETERMINERS.has(bare(phrase.split(" ", 1)[0])) ? phrase : `${indefiniteArticle(phrase)} ${phrase}`;

/** Mends "a" and "an" after the word behind them has changed. */
export const mendArticles = (text: string): string =>
  text.replace(/\ban? (?=(\S+))/g, (_, next: string) => `${indefiniteArticle(next)} `);

/** "the City of Leeds", but "Leeds City Council". */
export const organisationName = (name: string): string =>
  /^(?:City|County|University|Department|Ministry|Office|State|Bank|Museum|Institute|Borough|Town|Port|Law Offices?) (?:of|for) /.test(
    name,
  )
    ? `the ${name}`
    : name;

// Past this many words with no boundary, the head of a noun phrase is a guess.
const LONGEST_NOUN_PHRASE = 5;
const HELP = /^help(?:ed|ing)?$/;
/** What these verbs make is new, and so takes "a". */
const MAKING = /^(?:creat|buil[dt]|develop|design|introduc|establish|launch|implement|start|devis)/;

const FUNDING_ROUND =
  /\b(rais(?:e|ed|ing)|clos(?:e|ed|ing)|secur(?:e|ed|ing)|led) ([$£€]\S+ (?:Series [A-F]|seed round)\b)/;
/** "cut waste 20%", where nothing but the thing changed stands before the figure. */
const BARE_PERCENTAGE =
  /^((?:cut|reduced|lowered|raised|increased|grew|improved|boosted|decreased)(?: (?!(?:by|to|from|of|at|in|on|with|and|an?|over|under|about|around|nearly|almost|roughly|approximately|than|up|above|below|\w+ly) )[a-z-]+){1,4}) (\d[\d.]*%)(?=$|,| (?:by|with|in|through|over|after|across|while|and)\b)/;

/** Puts back the small words that a telegraphic predicate left out: "led team of 5 in busy kitchen". */
export function restoreArticles(predicate: string): string {
  const words = predicate.split(" ");
  return words
    .map((word, index) => {
      const article = opensObject(words, index) ? missingArticle(words, index) : null;
      return article ? `${article} ${word}` : word;
    })
    .join(" ")
    .replace(FUNDING_ROUND, (_, verb: string, round: string) => `${verb} ${withArticle(round)}`)
    .replace(BARE_PERCENTAGE, "$1 by $2");
}

function opensObject(words: readonly string[], index: number): boolean {
  const before = words[index - 1];
  if (before === undefined || endsPhrase(before) || /^(?:per|by|from|as|including)$/.test(before)) return false;
  if (readVerb(words[index] ?? "")?.form === "base" && before === "to") return false;
  if (PREPOSITIONS.has(before) || HELP.test(before)) return !isVerbAt(words, index);
  return (
    isVerbAt(words, index - 1) ||
    (words[index - 2] === "and" && readVerb(before) !== null && countsPeople(words, index))
  );
}

/** "team of 9". */
export const countsPeople = (words: readonly string[], index: number): boolean =>
  /^(?:team|crew|brigade|class|group) of \S/.test(words.slice(index, index + 3).join(" ")) &&
  isNumber(words[index + 2] ?? "");

function isVerbAt(words: readonly string[], index: number): boolean {
  const verb = readVerb(words[index] ?? "");
  const before = words[index - 1];
  if (!verb) return false;
  if (before === undefined || (index === 1 && before.endsWith("ly"))) return true;
  if (verb.form === "base") return HELP.test(before) || (/^(?:to|and)$/.test(before) && verb.nounLike === "never");
  if (verb.form === "gerund")
    return /^(?:by|for|while)$/.test(before) ? verb.nounLike === "never" || before === "by" : endsPhrase(before);
  return verb.form === "past" && (before === "and" || endsPhrase(before));
}

function missingArticle(words: readonly string[], start: number): string | null {
  const phrase = nounPhraseAt(words, start);
  const [first = ""] = phrase;
  const head = bare(phrase.at(-1));
  const next = endsPhrase(phrase.at(-1)) ? "," : (words[start + phrase.length] ?? "");
  const isMeasure = /^(?:minute|hour|day|week|month|year|page|bed|person)$/.test(phrase[1] ?? "");
  const isCounted = isNumber(first) && !isMeasure && !/^[$£€]|^\w+-\p{L}|%$/u.test(first);
  if (phrase.length === 0 || isCounted || phrase.some((word) => /['’]s?$/.test(word))) return null;
  if (EVENT_NOUNS.has(head) && next === "of") return "the";
  // "policy and procedure manuals": a noun before a comma or "and" may only describe a later one.
  const isListed = /^(?:,|and|or)$/.test(next) && !isVerbAt(words, start + phrase.length + (next === "," ? 0 : 1));
  if (!COUNT_NOUNS.has(head) || isListed || /^\p{Lu}\p{Ll}/u.test(phrase.at(-1) ?? "")) return null;
  const afterPreposition = PREPOSITIONS.has(words[start - 1] ?? "");
  // "on site", "under budget" and "in high school" are whole as they are.
  if (afterPreposition && ((phrase.length === 1 && next !== "of") || /^(?:school|record)$/.test(head))) return null;
  if (
    words[start - 1] === "of" &&
    EVENT_NOUNS.has(words[start - 2] ?? "") &&
    DEFINITE_NOUNS.has(head) &&
    first !== "new"
  )
    return "the";
  const isOneOfMany = next === "of" || isNumber(first) || /^(?:new|busy|small|large|\w+-\w+)$/.test(first);
  return DEFINITE_NOUNS.has(head) && !isOneOfMany && !MAKING.test(words[start - 1] ?? "")
    ? "the"
    : indefiniteArticle(first);
}

function nounPhraseAt(words: readonly string[], start: number): string[] {
  const phrase: string[] = [];
  for (const word of words.slice(start, start + LONGEST_NOUN_PHRASE + 1)) {
    const followsHead = COUNT_NOUNS.has(bare(phrase.at(-1))) && /(?:ed|ing)$/.test(word);
    if (followsHead) return readVerb(word)?.nounLike === "never" ? phrase : [];
    if (COUNT_NOUNS.has(bare(phrase.at(-1))) && /(?:ate|ive|ful|ent|al)ly$/.test(word)) return phrase;
    if (DETERMINERS.has(word)) return [];
    if (isFunctionWord(word) || word.startsWith("(")) return phrase;
    // A plural ends one noun phrase, so what follows it is another.
    if (/[^su]s$/.test(phrase.at(-1) ?? "") && !/^(?:sales|analytics|operations|logistics)$/.test(phrase.at(-1) ?? ""))
      return [];
    phrase.push(word);
    if (endsPhrase(word)) return phrase;
  }
  return phrase.length > LONGEST_NOUN_PHRASE ? [] : phrase;
}
