import { sumOf } from "@sincerely/core";
import type { Token } from "@sincerely/english";
import type { Entry, Evidence } from "./material";
import { kinship, likeness } from "./meaning";

export type Support = {
  /** The facts that the words draw on, best first. */
  entries: Entry[];
  /** The share of the words that those facts account for. */
  coverage: number;
  missing: Token[];
};

// A sentence may join a few facts. Any more, and stray words from all over the resume would vouch for anything.
const MAX_JOINED = 4;
// A further fact must bring about two words, unless it is so short that one word is most of it.
const MIN_GAIN = 1.5;
const SHORT_FACT = 4;
// A word from some other fact shows that the sentence is at least about the user's own line of work.
const STRAY_WEIGHT = 0.4;

export const overlap = (words: readonly Token[], entry: Entry): number =>
  sumOf(words, (word) => likeness(word, entry.words));

/** The facts that best account for some words, each next one chosen for what the others left. */
export function findSupport(words: readonly Token[], evidence: Evidence): Support {
  const entries: Entry[] = [];
  let left = [...new Map(words.map((word) => [word.stem, word])).values()];
  const total = left.length;
  let covered = 0;
  while (entries.length < MAX_JOINED) {
    const best = bestFor(left, evidence);
    if (!best) break;
    const gain = overlap(left, best);
    if (entries.length > 0 && gain < (best.tokens.length <= SHORT_FACT ? 1 : MIN_GAIN)) break;
    entries.push(best);
    covered += sumOf(left, (word) => kinship(word, best.wordsWithJob));
    left = left.filter((word) => kinship(word, best.wordsWithJob) === 0);
  }
  const strays = left.filter(({ stem }) => evidence.words.has(stem)).length;
  return { entries, coverage: total ? (covered + strays * STRAY_WEIGHT) / total : 1, missing: left };
}

function bestFor(words: readonly Token[], evidence: Evidence): Entry | undefined {
  const scores = new Map<Entry, number>();
  for (const word of words) {
    for (const [entry, nearness] of evidence.entriesLike(word)) scores.set(entry, (scores.get(entry) ?? 0) + nearness);
  }
  let [best, most]: [Entry | undefined, number] = [undefined, 0];
  for (const [entry, score] of scores) if (score > most) [best, most] = [entry, score];
  return best;
}
