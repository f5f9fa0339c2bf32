import { overlaps, type Range, type ReadingModels, type SentenceVerdict } from "@sincerely/core";
import { rangeOf } from "@sincerely/english";
import type { Material } from "../claims/material";
import type { Claim, Statement } from "../claims/statement";
import { accountFor, type Entry } from "../facts/entries";
import { contentOf, shareKnown } from "../facts/likeness";
import { chanceOf, loadLinear } from "../weights/linear";
import weights from "../weights/words.json";
import { type ReadWord, readWords } from "./word-inputs";

/** Below this chance of a claim in any of its words, a sentence is not worth the model's time. */
const MAY_CLAIM = 0.25;
/** The chance, for its worst word, from which a sentence is doubted. Set on held-out applications: see docs/checks.md. */
export const DOUBTED_FROM = 0.6;
// Below this it is supported. In between, it raises no doubt of its own, and answers none of code's.
const SUPPORTED_BELOW = 0.15;
// A short claim with no word in the facts is doubted when the entailment model gives it less than this.
const BARE = { entailed: 0.1, claimed: 0.9, words: 8 };
// The mark spreads to the words around that are this share as doubtful, over one that is not.
const SPREAD = { share: 0.45, gap: 2 };

const unsupported = loadLinear(weights);

const mayClaim = ({ claimed }: Statement): boolean => claimed.some((chance) => chance >= MAY_CLAIM);

/** "I currently work as a Planner at Orwell" is the heading of the job itself, which code can match. */
function namesPresentJob({ tokens, employer }: Claim, { entries }: Material): boolean {
  const words = contentOf(tokens).filter(({ word }) => word !== "work" && word !== "currently");
  const isPresent = ({ fact: { kind, position } }: Entry) =>
    kind === "position" && position?.employer === employer && position.end === "present";
  return (
    !tokens.some(({ word }) => word === "was") &&
    entries.all.some((entry) => isPresent(entry) && shareKnown(words, entry.words) === 1)
  );
}

/** What the reading models make of one sentence. */
export async function readSentence(
  statement: Statement,
  material: Material,
  models: ReadingModels,
  signal?: AbortSignal,
): Promise<SentenceVerdict> {
  const verdict = { of: "sentence", by: "models", basis: material.entries.basis } as const;
  if (!mayClaim(statement)) return { ...verdict, doubts: [], facts: [] };
  const { lines, words } = await readWords(statement, material, models, signal);
  const settled = statement.claims
    .filter((claim) => namesPresentJob(claim, material))
    .map(({ tokens }) => rangeOf(tokens));
  const isOpen = (word: ReadWord) =>
    (word.named.claimed ?? 0) >= MAY_CLAIM / 2 && !settled.some((range) => overlaps(range, word));
  // The fitted model has seen few claims of one or two words, and takes "I am a veteran" for a way to say "experienced".
  const isBare = ({ named }: ReadWord) =>
    named.known === 0 &&
    (named.claimed ?? 0) > BARE.claimed &&
    named.open === 1 &&
    (named.entailed ?? 1) < BARE.entailed &&
    words.length <= BARE.words;
  const chances = words.map((word) =>
    isOpen(word) ? Math.max(chanceOf(unsupported(word)), isBare(word) ? DOUBTED_FROM : 0) : 0,
  );
  const doubts = doubtedRuns(words, chances).map(({ start, end }) => {
    const claim = statement.claims.find(({ tokens }) =>
      tokens.some((token) => token.start >= start && token.start < end),
    );
    const closest =
      (statement.claims.length > 1 && claim?.near.find(({ entry }) => lines.includes(entry))?.entry) || lines[0];
    const length =
      statement.text.slice(start - statement.start, end - statement.start).replace(/[,.;:!?]+$/, "").length || 1;
    return { start: start - statement.start, end: start - statement.start + length, fact: closest?.key ?? null };
  });
  if (Math.max(...chances) >= SUPPORTED_BELOW || statement.claims.length === 0)
    return { ...verdict, doubts, facts: [] };
  const sharing = statement.claims.flatMap(({ tokens, near }) => accountFor(tokens, near));
  return {
    ...verdict,
    doubts,
    facts: [...new Set((sharing.length > 0 ? sharing : lines.slice(0, 1)).map(({ key }) => key))],
  };
}

function doubtedRuns(words: readonly ReadWord[], chances: readonly number[]): Range[] {
  const runs: (Range & { last: number; worst: number })[] = [];
  for (const [at, { start, end }] of words.entries()) {
    const [chance = 0, run] = [chances[at], runs.at(-1)];
    if (chance < DOUBTED_FROM * SPREAD.share) continue;
    if (run && at - run.last <= SPREAD.gap) Object.assign(run, { end, last: at, worst: Math.max(run.worst, chance) });
    else runs.push({ start, end, last: at, worst: chance });
  }
  return runs.filter(({ worst }) => worst >= DOUBTED_FROM);
}
