import type { Problem } from "@sincerely/core";
import { mayBeEnglish } from "@sincerely/english";
import nlp from "compromise";
import type { Language } from "../english/english-checker";
import { withCapitalOf } from "../problems/language-problem";
import { rebuilt } from "../spelling/misspelling";
import { isPlainSlip } from "../spelling/plain-slip";
import { isCommonWord, rankGuesses } from "../spelling/rank";
import { knownCapitals, monthCapitals, nameCapitals, sentenceCapitals } from "./capitals";
import { CHAT_SPELLINGS } from "./chat-spellings";
import { applyChanges, type Change, change, isLowerCase, readWords, type Word } from "./words";

/** What a dictionary makes of some words, given alone. Those that it has are left out. */
export type LookUp = (words: string[]) => Promise<Map<string, Pick<Problem, "rule" | "suggestions">>>;

// An answer has a handful. This bounds the work on a paste of something else.
const MAX_LOOKED_UP = 60;

/**
 * Mends the spelling, apostrophes and capitals of text typed as in a chat, where only one mend is possible, and ends
 * it with a full stop. The dictionary is slow to load, so it is asked only when a word may need it.
 */
export async function mendTyping(text: string, language: Language, lookUp: LookUp): Promise<string> {
  if (!mayBeEnglish(text)) return text;
  const mended = await mendOnce(text, language, lookUp);
  // A mended word can settle its neighbour: "becuase its important".
  return mended === text ? text : mendOnce(mended, language, lookUp);
}

async function mendOnce(text: string, language: Language, lookUp: LookUp): Promise<string> {
  const words = readWords(text);
  const capitals = knownCapitals(words, language.knownText);
  const certain = [
    ...nameCapitals(words, language.names ?? []),
    ...chatSpellings(words, language.knownText),
    ...missingApostrophes(words),
    ...monthCapitals(words),
    ...capitals.filter(({ sure }) => sure),
  ];

  // Whoever leaves the capital off a sentence may have left it off any name.
  const isHasty = sentenceCapitals(text).length > 0 || words.some((word) => word.text === "i");
  const known = new Set(readWords(language.knownText).map((word) => word.text.toLowerCase()));
  const openers = new Set(sentenceCapitals(text.toLowerCase()).map(({ start }) => start));
  const strange = words
    .filter(({ text: word, start }) => (openers.has(start) ? /^[A-Za-z][a-z]+$/ : /^[a-z]{2,}$/).test(word))
    .filter(({ text: word, start }) => !isCommonWord(word.toLowerCase()) && !certain.some((one) => one.start === start))
    .slice(0, MAX_LOOKED_UP);
  const mayBeNames = capitals.filter((capital) => strange.some(({ start }) => start === capital.start));
  const mayBeSlips = strange
    .filter(({ text: word }) => !isKnown(word.toLowerCase(), known))
    .filter(({ text: word }) => isHasty || isNearCommonWord(word.toLowerCase()));

  const asked = [...mayBeNames, ...mayBeSlips].map(({ start, end }) => text.slice(start, end));
  const unknown = asked.length > 0 ? await lookUp([...new Set(asked)]) : new Map();
  const spelt = applyChanges(text, [
    ...certain,
    ...mayBeNames.filter(({ start, end }) => unknown.has(text.slice(start, end))),
    ...mayBeSlips.flatMap((word) => respelling(word, unknown.get(word.text))),
  ]);
  return withFullStops(applyChanges(spelt, sentenceCapitals(spelt)));
}

const isKnown = (word: string, known: ReadonlySet<string>): boolean =>
  [word, word.replace(/s$/, ""), `${word}s`].some((form) => known.has(form)) && !isMisbuiltPlural(word);

const isMisbuiltPlural = (word: string): boolean => /(?:[^aeiou]y|fe)s$/.test(word) && isCommonWord(word.slice(0, -1));

const isNearCommonWord = (word: string): boolean =>
  rebuilt(word) !== undefined ||
  isMisbuiltPlural(word) ||
  rankGuesses(word, [], new Set()).some((guess) => isPlainSlip(word, guess.word));

function chatSpellings(words: readonly Word[], knownText: string): Change[] {
  return words.flatMap((word) => {
    const full = CHAT_SPELLINGS.get(
      word.text.replace("’", "'").replace(/^\p{Lu}(?=\p{Ll})/u, (first) => first.toLowerCase()),
    );
    // To a nurse whose resume has "IM injections", that is what "im injections" means.
    const isTerm = word.text.length > 1 && knownText.includes(`${word.text.toUpperCase()} ${word.after || "\n"}`);
    const mayBeYour = full === "you're" && isNoun(word.after);
    if (!full || isTerm || mayBeYour) return [];
    return change(word, withCapitalOf(word.text, word.text.includes("’") ? full.replace("'", "’") : full));
  });
}

/** Whether a word that the dictionary lacks is a slip beyond doubt, given the best guess at what was meant. */
export const isCertainSlip = (typed: string, meant: string): boolean =>
  CHAT_SPELLINGS.has(typed.toLowerCase()) ||
  meant.toLowerCase() === rebuilt(typed.toLowerCase()) ||
  isPlainSlip(typed, meant);

const isNoun = (word: string): boolean => canBe(word, "#Noun") && !canBe(word, "#Pronoun");

function respelling(word: Word, found: Pick<Problem, "rule" | "suggestions"> | undefined): Change[] {
  const [meant] = found?.suggestions ?? [];
  if (!found) return [];
  // No plural is spelt so, and a noun follows: "wifes health", "companys values".
  if (isMisbuiltPlural(word.text.toLowerCase()) && (isNoun(word.after) || /^.{3,}[^s]s$/.test(word.after)))
    return [change(word, `${word.text.slice(0, -1)}'s`)];
  if (found.rule !== "spelling" || !meant) return [];
  // What is left of these has two readings: "youre team".
  if (CHAT_SPELLINGS.has(word.text.toLowerCase())) return [];
  const isOtherName = !isLowerCase(meant.slice(isLowerCase(word.text) ? 0 : 1)) && meant.toLowerCase() !== word.text;
  return isCertainSlip(word.text, meant) && !isOtherName ? [change(word, meant)] : [];
}

/** At the end of each paragraph, unless it ends in a link or a list's item. */
const withFullStops = (text: string): string =>
  text
    .split(/(\n\s*\n)/)
    .map((paragraph) => {
      const said = paragraph.trimEnd();
      const line = said.slice(said.lastIndexOf("\n") + 1);
      const last = readWords(line).at(-1);
      const isOpen = last && /^[%)]{0,2}$/.test(line.slice(last.end)) && !/^\s*[-*•] /.test(line);
      return isOpen ? `${said}.${paragraph.slice(said.length)}` : paragraph;
    })
    .join("");

const OPENS_CLAUSE = /^(?:|and|but|so|also|plus|because|cos|if|when|that|now|as|since|think|know|time|thought|said)$/;
// No noun phrase starts with one of these, so no possessive comes before it.
const NEVER_OWNED =
  /^(?:an?|the|my|our|your|their|his|her|been|not|what|where|why|how|because|something|always|never|still)$/;
const ENDS_PHRASE = /^(?:to|for|that|and|but|because|so|enough|too|now|here|there)$/;
const PLACES = /^(?:on|in|at|about|near|like|just|only|really|so|all)$/;
const LONGEST_PHRASE = 4;

/** What a word can be, by the tagger's lexicon and endings. A neighbour that is itself mistyped would mislead it. */
const canBe = (word: string, tags: string): boolean => word !== "" && nlp(word).has(tags);

/** Whether the words from `at` end without a noun that a possessive could own: "its near enough to cycle". */
function ownsNothing(words: readonly Word[], at: number): boolean {
  for (const [step, { text, after }] of words.slice(at, at + LONGEST_PHRASE).entries()) {
    const word = text.toLowerCase();
    if (NEVER_OWNED.test(word)) return true;
    if (step > 0 && ENDS_PHRASE.test(word)) return true;
    if (word === "own" || !(PLACES.test(word) || canBe(word, "(#Adjective|#Adverb)"))) return false;
    if (!after) return true;
  }
  return false;
}

function contractionAt(words: readonly Word[], at: number, { text, before, after }: Word): string | false {
  const opensClause = OPENS_CLAUSE.test(before);
  const isVerbNext = () => /^(?:be|have|like|love|rather|never|really|also)$/.test(after) || isLoneVerb(after);
  switch (after && text.toLowerCase()) {
    case "its":
      return (NEVER_OWNED.test(after) || (opensClause && ownsNothing(words, at + 1))) && "it's";
    case "your": {
      // After "if" a verb must come, and in "if your drinking too." nothing else can be it.
      const isOnlyVerb = /^(?:if|when|because)$/.test(before) && after.endsWith("ing") && endsSoon(words, at + 1);
      return (NEVER_OWNED.test(after) || isOnlyVerb) && "you're";
    }
    case "id":
      return text !== "ID" && opensClause && isVerbNext() && "I'd";
    case "ill":
      return opensClause && isVerbNext() && "I'll";
    default:
      return false;
  }
}

const isLoneVerb = (word: string): boolean =>
  canBe(word, "(#Infinitive|#Participle|#PastTense)") && !canBe(word, "#Copula");

const endsSoon = (words: readonly Word[], at: number): boolean =>
  !words[at]?.after || (ENDS_PHRASE.test(words[at]?.after ?? "") && !words[at + 1]?.after);

/** "Its", "your", "id" and "ill" are words, so each gains its apostrophe only where that word cannot stand. */
const missingApostrophes = (words: readonly Word[]): Change[] =>
  words.flatMap((word, at) => {
    const contraction = contractionAt(words, at, word);
    return contraction ? change(word, withCapitalOf(word.text, contraction)) : [];
  });
