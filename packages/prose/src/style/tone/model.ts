import { sumOf } from "@sincerely/core";
import { upperFirst } from "@sincerely/english";
import type { Passage, PassageSentence } from "../passage/passage";

/** What was found in a sentence, by name, and how much of it. */
export type Features = [name: string, amount: number][];
export type FeatureReader = (sentence: PassageSentence) => Features;
export type Model = ReadonlyMap<string, number>;

/** A model as it is stored. The many n-grams are listed, space-separated, under their weight in hundredths. */
export type WeightTable = { credit: string; cues: Record<string, number>; grams: Record<string, string> };

export const GRAM_STEP = 0.01;

export function readTable({ cues, grams }: WeightTable): Model {
  const model = new Map(Object.entries(cues));
  for (const [steps, names] of Object.entries(grams))
    for (const name of names.split(" ")) model.set(name, Number(steps) * GRAM_STEP);
  return model;
}

export const applyModel = (model: Model, features: Features): number =>
  sumOf(features, ([name, amount]) => amount * (model.get(name) ?? 0));

/** A text that is nothing but a greeting or a sign-off still has a tone. */
export function sentencesToScore({ sentences, courtesies }: Passage): PassageSentence[] {
  if (sentences.length > 0) return sentences;
  return courtesies.map((folded) => ({
    text: upperFirst(folded),
    folded,
    words: folded.split(" "),
    inList: false,
  }));
}

/** A long sentence counts for more than "Thanks.", but not in full proportion. */
export const sentenceWeight = ({ words }: PassageSentence): number => Math.sqrt(words.length);

/** A mean, so that a text does not score higher for being longer. */
export function meanScore(passage: Passage, score: (sentence: PassageSentence) => number): number {
  const sentences = sentencesToScore(passage);
  const total = sumOf(sentences, (sentence) => sentenceWeight(sentence) * score(sentence));
  return total / Math.max(1, sumOf(sentences, sentenceWeight));
}
