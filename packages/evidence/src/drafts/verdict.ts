import { hashOf, type SentenceVerdict } from "@sincerely/core";
import type { Material } from "../claims/material";
import type { Statement } from "../claims/statement";

/** The same words under another employer are another claim. */
export const verdictKey = ({ text, employers }: Statement): string =>
  `sentence-${hashOf(`${text}\n${employers}`).toString(36)}-${text.length}`;

/** A line of the facts, word for word, needs no reader. */
export const needsReading = ({ isLabel, repeats, tokens }: Statement): boolean =>
  !isLabel && !repeats && tokens.some(({ kind }) => kind === "word");

/** What a reader has said of a sentence. It is stale once the facts have changed. */
export function findVerdict(
  statement: Statement,
  { verdicts, entries }: Material,
): (SentenceVerdict & { isStale: boolean }) | null {
  const verdict = needsReading(statement) && verdicts?.[verdictKey(statement)];
  return verdict && verdict.of === "sentence" ? { ...verdict, isStale: verdict.basis !== entries.basis } : null;
}
