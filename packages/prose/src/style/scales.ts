import { clamp, sumOf, toScale } from "@sincerely/core";
import { countCasualCourtesies, countFormalCourtesies } from "./cues/register";
import { countCold, countEnthusiasm, countRegard, countThanks } from "./cues/voice";
import type { Passage } from "./passage/passage";
import { formalityFeatures, politenessFeatures } from "./tone/features";
import formality from "./tone/formality.json";
import { applyModel, type Model, meanScore, readTable } from "./tone/model";
import politeness from "./tone/politeness.json";
import { FORMALITY, squash, WARMTH } from "./weights";

const FORMALITY_MODEL = readTable(formality);

/** The rating that people would give its sentences, moved a little by the greeting and the sign-off. */
export function estimateFormality(passage: Passage, model: Model = FORMALITY_MODEL): number {
  const body = meanScore(passage, (sentence) => applyModel(model, formalityFeatures(sentence)));
  const courtesy =
    sumOf(passage.courtesies, (line) => Math.sign(countFormalCourtesies(line) - countCasualCourtesies(line))) /
    Math.max(2, passage.courtesies.length);
  return toScale(squash(body + courtesy * FORMALITY.courtesy, FORMALITY));
}

const POLITENESS_MODEL = readTable(politeness);

const SMILE = /[:;]-?[)D](?!\w)|[\u{1F600}-\u{1F60D}\u{1F642}\u{1F64F}\u{1F44D}\u{1F389}❤]/iu;

function scoreKindness(folded: string): number {
  const cold = countCold(folded);
  const score =
    countThanks(folded) * WARMTH.thanks +
    countEnthusiasm(folded) * WARMTH.enthusiasm +
    countRegard(folded) * WARMTH.regard +
    Number(SMILE.test(folded)) * WARMTH.smile +
    Number(cold === 0 && folded.includes("!")) * WARMTH.exclamation +
    cold * WARMTH.cold;
  return clamp(score, -WARMTH.mostInASentence, WARMTH.mostInASentence);
}

/** Politeness as people rate it, with thanks, enthusiasm and interest in the reader, less orders and blame. */
export function estimateWarmth(passage: Passage, model: Model = POLITENESS_MODEL): number {
  const body = meanScore(
    passage,
    (sentence) => applyModel(model, politenessFeatures(sentence)) * WARMTH.politeness + scoreKindness(sentence.folded),
  );
  const courtesy = sumOf(passage.courtesies, scoreKindness) / Math.max(2, passage.sentences.length);
  return toScale(squash(body + courtesy * WARMTH.courtesy, WARMTH));
}
