import { sumOf } from "@sincerely/core";
import {
  countColloquial,
  countContractions,
  countFirstPerson,
  countFormal,
  countFullForms,
  countLinking,
  countSecondPerson,
  countSlang,
} from "../cues/register";
import { countCold, countEnthusiasm, countRegard, countThanks } from "../cues/voice";
import type { PassageSentence } from "../passage/passage";
import { letterGrams, wordGrams } from "./grams";
import type { Features } from "./model";

const LOWER_CASE_I = /(?:^| )i(?:['’ ]|$)/;
const LOOSE_OPENING = /^(?:and|but|so|plus|well|also|anyway|oh|or)\b/;
const LOOSE_PUNCTUATION = /[!?]{2}|\.{2}|…|[:;]-?[()DP](?!\w)|\p{Extended_Pictographic}/u;
const LATINATE = /(?:tion|sion|ment|ance|ence|ity|ive|ous|ate|ize|ise|ial|ical)[sd]?\W?$/;
// Past these a sentence or a word is only longer, not more formal.
const LONGEST_SENTENCE = 45;
const LONGEST_WORD = 14;
const FRAGMENT_WORDS = 6;

// A second cue of one kind in a sentence adds something; a fifth does not.
const upToTwo = (count: number): number => Math.min(2, count);

export function formalityFeatures({ text, folded, words, inList }: PassageSentence): Features {
  const share = (count: number) => count / (words.length + 2);
  const shareOf = (pattern: RegExp) => share(words.filter((word) => pattern.test(word)).length);
  const cues = {
    base: 1,
    logWords: Math.log(Math.min(words.length, LONGEST_SENTENCE)),
    fragment: Math.max(0, 1 - words.length / FRAGMENT_WORDS),
    wordLength: share(sumOf(words, (word) => Math.min(word.length, LONGEST_WORD))) / 2,
    longWords: 3 * shareOf(/\p{L}{7}/u),
    veryLongWords: 3 * shareOf(/\p{L}{10}/u),
    latinateWords: 3 * shareOf(LATINATE),
    capitalisedWords: 3 * shareOf(/^\p{Lu}\p{Ll}/u),
    shoutedWords: 3 * shareOf(/^\p{Lu}{2,}\W?$/u),
    linkingWords: 3 * share(countLinking(folded)),
    firstPerson: upToTwo(countFirstPerson(folded)),
    secondPerson: upToTwo(countSecondPerson(folded)),
    formalWords: upToTwo(countFormal(folded)),
    fullForms: upToTwo(countFullForms(folded)),
    contractions: upToTwo(countContractions(folded)),
    colloquialWords: upToTwo(countColloquial(folded)),
    slang: upToTwo(countSlang(folded)),
    lowerCaseStart: Number(!inList && /^\p{Ll}+\b/u.test(text)),
    lowerCaseI: Number(LOWER_CASE_I.test(text)),
    unfinished: Number(!inList && !/[.!?:]["'”’)]?$/.test(text)),
    looseOpening: Number(LOOSE_OPENING.test(folded)),
    loosePunctuation: Number(LOOSE_PUNCTUATION.test(text)),
    exclamation: Number(text.includes("!")),
    question: Number(text.includes("?")),
  };
  return [...Object.entries(cues), ...wordGrams(folded), ...letterGrams(text)];
}

export function politenessFeatures({ folded }: PassageSentence): Features {
  const cues = {
    base: 1,
    thanks: Math.sign(countThanks(folded)),
    enthusiasm: Math.sign(countEnthusiasm(folded)),
    regard: Math.min(2, countRegard(folded)),
    cold: Math.min(2, countCold(folded)),
    negation: Number(/n't\b|\b(?:not|no|never)\b/.test(folded)),
    question: Number(folded.includes("?")),
  };
  return [...Object.entries(cues), ...wordGrams(folded), ...letterGrams(folded)];
}
