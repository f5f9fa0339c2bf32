import { countCold, countEnthusiasm, countRegard, countThanks } from "../cues/warmth";
import type { PassageSentence } from "../passage/passage";
import { letterGrams, wordGrams } from "./grams";
import type { Features } from "./model";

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
