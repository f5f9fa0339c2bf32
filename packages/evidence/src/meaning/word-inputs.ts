// What is known of each word of a sentence, for the fitted model that says which words the facts do not support.
import { overlaps, type Range, type ReadingModels, sumOf } from "@sincerely/core";
import { isCapitalised, isOpenWord, isPastTense } from "@sincerely/english";
import type { Material } from "../claims/material";
import type { Statement } from "../claims/statement";
import { contentOf, likeness, shareKnown } from "../facts/likeness";
import { type Inputs, marginsOf } from "../weights/linear";
import { chooseLines, premiseOf } from "./premise";

/** Offsets are positions in the draft. */
export type ReadWord = Range & Inputs;

export async function readWords(statement: Statement, material: Material, models: ReadingModels, signal?: AbortSignal) {
  const lines = await chooseLines(statement, material, models);
  const spaced = [...statement.text.matchAll(/\S+/g)];
  const reading = await models.readPair(
    premiseOf(lines, statement, material.today),
    spaced.map(([word]) => word),
    signal,
  );
  const inLines = new Set(lines.flatMap(({ wordsWithJob }) => [...wordsWithJob]));
  const inBest = lines[0]?.wordsWithJob ?? inLines;
  const claimedWords = contentOf(statement.claims.flatMap(({ tokens }) => tokens));
  const whole = {
    ...marginsOf(reading.logits),
    known: shareKnown(claimedWords, material.words),
    inBestLine: shareKnown(claimedWords, inBest),
  };
  const words = spaced.map(({ 0: word, index }, at): ReadWord => {
    const range = { start: statement.start + index, end: statement.start + index + word.length };
    const own = statement.tokens.filter((token) => token.kind !== "mark" && overlaps(token, range));
    const content = contentOf(own);
    const lacking = (vocabulary: ReadonlySet<string>) => (content.length > 0 ? 1 - shareKnown(content, vocabulary) : 0);
    const claimed = sumOf(own, (token) => statement.claimed[statement.tokens.indexOf(token)] ?? 0) / (own.length || 1);
    const [isNumber, isName] = [own.some(({ kind }) => kind === "number"), at > 0 && own.some(isCapitalised)];
    const isNew = lacking(material.words);
    const named = {
      ...whole,
      claimed,
      open: Number(own.some(isOpenWord)),
      number: Number(isNumber),
      name: Number(isName),
      notInBest: lacking(inBest),
      notInLines: lacking(inLines),
      notInFacts: isNew,
      newNumber: Number(isNumber) * isNew,
      newName: Number(isName) * isNew,
      newDeed: Number(own.some(isPastTense)) * lacking(inLines),
      onlyInPost: isNew * Math.max(0, ...content.map((token) => likeness(token, material.post.asked))),
      owned: Number(own.some((token) => statement.owners.has(token))),
    };
    return { ...range, named, state: reading.words[at] };
  });
  return { lines, words };
}
