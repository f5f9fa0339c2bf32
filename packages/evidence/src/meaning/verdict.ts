import { hashOf, type SentenceVerdict } from "@sincerely/core";
import { wordSet } from "@sincerely/english";
import type { Material } from "../claims/material";
import type { Statement } from "../claims/statement";

/** The same words under another employer are another claim. */
export const verdictKey = ({ text, employers }: Statement): string =>
  `sentence-${hashOf(`${text}\n${employers}`).toString(36)}-${text.length}`;

/** A line of the facts, word for word, needs no reader. */
export const needsReading = ({ isLabel, repeats, tokens }: Statement): boolean =>
  !isLabel && !repeats && tokens.some(({ kind }) => kind === "word");

const POINTERS = wordSet("that this it those these they them there then");

/** A judge takes "that" and "it" from the sentence before, so its verdict rests on that sentence too. */
export const basisOf = ({ tokens, before }: Statement, by: SentenceVerdict["by"], { entries }: Material): string =>
  by === "judge" && tokens.some(({ word }) => POINTERS.has(word))
    ? `${entries.basis}-${hashOf(before).toString(36)}`
    : entries.basis;

/** What a reader has said of a sentence. It is stale once what it rests on has changed. */
export function findVerdict(statement: Statement, material: Material): (SentenceVerdict & { isStale: boolean }) | null {
  const verdict = needsReading(statement) && material.verdicts?.[verdictKey(statement)];
  return verdict && verdict.of === "sentence"
    ? { ...verdict, isStale: verdict.basis !== basisOf(statement, verdict.by, material) }
    : null;
}
