import { toScale } from "@sincerely/core";
import { countCasualCourtesies, countFormalCourtesies } from "./cues/register";
import { type Passage, sumOf } from "./passage/passage";
import table from "./tone/formality.json";
import { formalityFeatures } from "./tone/formality-features";
import { applyModel, type Model, meanScore, readTable } from "./tone/model";
import { FORMALITY, squash } from "./weights";

const FITTED = readTable(table);

/** The rating that people would give its sentences, moved a little by the greeting and the sign-off. */
export function estimateFormality(passage: Passage, model: Model = FITTED): number {
  const body = meanScore(passage, (sentence) => applyModel(model, formalityFeatures(sentence)));
  const courtesy =
    sumOf(passage.courtesies, (line) => Math.sign(countFormalCourtesies(line) - countCasualCourtesies(line))) /
    Math.max(2, passage.courtesies.length);
  return toScale(squash(body + courtesy * FORMALITY.courtesy, FORMALITY));
}
