import type { Readers, SentenceVerdict, Verdicts } from "@sincerely/core";
import { type Grounds, readMaterial } from "../claims/material";
import { type Passage, readStatements } from "../claims/statement";
import { judgeSentences } from "../meaning/judge";
import { readSentence } from "../meaning/read-sentence";
import { findVerdict, needsReading, verdictKey } from "../meaning/verdict";

type Draft = { text: string; passages: readonly Passage[]; language: string };

// Several letters' worth. The rest count as unread, and the next call goes on with them.
const MOST_SENTENCES = 80;

/** New verdicts: the judge's where it gives one that holds up, and otherwise the reading models'. */
export async function readClaims(
  { text, passages, language }: Draft,
  grounds: Grounds,
  { judge, models }: Readers,
  signal?: AbortSignal,
): Promise<Verdicts> {
  const material = readMaterial(grounds);
  const all = readStatements(passages, material).filter(needsReading);
  const statements = [...new Map(all.map((statement) => [verdictKey(statement), statement])).values()];
  const readerOf = (statement: (typeof all)[number]) => {
    const verdict = findVerdict(statement, material);
    return verdict?.isStale === false ? verdict.by : null;
  };
  const found: Record<string, SentenceVerdict> = {};

  const unread = statements.filter((statement) => !readerOf(statement));
  const unjudged = [...unread, ...statements.filter((statement) => readerOf(statement) === "models")].slice(
    0,
    MOST_SENTENCES,
  );
  if (judge && unjudged.length > 0) {
    const verdicts = await judgeSentences(text, unjudged, material, judge, signal).catch(() => []);
    for (const [at, statement] of unjudged.entries()) {
      const verdict = verdicts[at];
      if (verdict) found[verdictKey(statement)] = verdict;
    }
  }
  const left = unread.filter((statement) => !found[verdictKey(statement)]).slice(0, MOST_SENTENCES);
  if (!models || language !== "english" || left.length === 0) return found;
  // One trial first, or with broken models the sentences that claim nothing would pass for a letter partly read.
  if (!(await models.meaningOf("").catch(() => null))) return found;
  for (const statement of left) {
    const verdict = !signal?.aborted && (await readSentence(statement, material, models, signal).catch(() => null));
    if (!verdict) break;
    found[verdictKey(statement)] = verdict;
  }
  return found;
}
