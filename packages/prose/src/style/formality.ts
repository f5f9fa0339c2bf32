import {
  countCasualCourtesies,
  countColloquial,
  countContractions,
  countFormal,
  countFormalCourtesies,
  countFullForms,
  countPersonal,
  countSlang,
} from "./cues/register";
import { type Passage, type PassageSentence, sumOf } from "./passage";
import { toScale } from "./summary";
import { FORMALITY, squash } from "./weights";

const LONG_WORD = /\p{L}{8}/u;
const LOWER_CASE_I = /(?:^| )i(?:['’ ]|$)/;
const LOOSE_OPENING = /^(?:and|but|so|plus|well|also|anyway)\b/;
const LOOSE_PUNCTUATION = /[!?]{2}|\.{3}|…|[:;]-?[()DP](?!\w)|\p{Extended_Pictographic}/u;

// A second cue of one kind in a sentence adds something; a fifth does not.
const upToTwo = (count: number): number => Math.min(2, count);

function cuesOf({ text, folded, words, inList }: PassageSentence): Record<keyof typeof FORMALITY.sentence, number> {
  return {
    logWords: Math.log(Math.min(Math.max(words.length, FORMALITY.shortestSentence), FORMALITY.longestSentence)),
    longWordShare: words.filter((word) => LONG_WORD.test(word)).length / (words.length + 2),
    formalWords: upToTwo(countFormal(folded)),
    fullForms: upToTwo(countFullForms(folded)),
    contractions: upToTwo(countContractions(folded)),
    colloquialWords: upToTwo(countColloquial(folded)),
    slang: upToTwo(countSlang(folded)),
    personal: Number(countPersonal(folded) > 0),
    lowerCase: Number((!inList && /^\p{Ll}+\b/u.test(text)) || LOWER_CASE_I.test(text)),
    looseOpening: Number(LOOSE_OPENING.test(folded)),
    loosePunctuation: Number(LOOSE_PUNCTUATION.test(text)),
    exclamation: Number(text.includes("!")),
    question: Number(text.includes("?")),
  };
}

function scoreSentence(sentence: PassageSentence): number {
  const cues = cuesOf(sentence);
  const names = Object.keys(cues) as (keyof typeof cues)[];
  return sumOf(names, (name) => cues[name] * FORMALITY.sentence[name]);
}

/** The mean over sentences, so that a text does not seem more formal for being longer. */
export function estimateFormality({ sentences, courtesies }: Passage): number {
  const body = sumOf(sentences, scoreSentence) / sentences.length;
  const courtesy =
    sumOf(courtesies, (line) => Math.sign(countFormalCourtesies(line) - countCasualCourtesies(line))) /
    Math.max(2, courtesies.length);
  return toScale(squash(body + courtesy * FORMALITY.courtesy, FORMALITY));
}
