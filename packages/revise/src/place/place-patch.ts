import { type Embedder, overlaps, type Patch, type Range } from "@sincerely/core";
import { splitSentences } from "@sincerely/prose";
import { rangeToDelete } from "../loop/passages";
import { type Comparison, compareVersions, findRewordings, type Located, type Rewording } from "./compare-versions";

type Placement =
  /** The patch as it applies to the current text. */
  | { found: true; by: "offsets" | "context"; patch: Patch }
  /** The user has reworded the sentence. The patch must not be applied: it has to be requested again. */
  | { found: true; by: "embedding"; range: Range }
  | { found: false; why: "ambiguous" | "gone" };

// Doubting a match takes less likeness than making one.
const DOUBT_SHARE = 0.4;
// A much shorter sentence scores high by sharing one term with the quote.
const LEAST_LENGTH_SHARE = 0.55;

/** Finds where a patch made for `base` belongs in `current`. If unsure, it refuses. */
export async function placePatch(patch: Patch, base: string, current: string, embedder: Embedder): Promise<Placement> {
  if (base === current) return { found: true, by: "offsets", patch };

  const core = coreOf(patch, base);
  const comparison = compareVersions(core, base, current);
  const copy = findCopy(core, comparison);
  const needsEmbedder = !copy?.inPlace || comparison.fresh.some(({ inPlace }) => inPlace);
  const rewordings = needsEmbedder ? await findRewordings(comparison, embedder) : [];

  if (copy && !rewordings.some((rewording) => castsDoubt(rewording, copy, embedder))) {
    const { start, end } = patch.replacement ? copy : rangeToDelete(current, copy);
    const by = mappedStart(core, base, current) === copy.start ? "offsets" : "context";
    return { found: true, by, patch: { ...patch, start, end, quote: current.slice(start, end) } };
  }
  return placeReworded(rewordings, comparison, embedder);
}

/** A patch's sentences, without the space and the bullet that a deletion takes with them. */
function coreOf(patch: Patch, base: string): Range {
  const sentences = patch.replacement ? [] : splitSentences(base).filter((sentence) => overlaps(sentence, patch));
  return {
    start: Math.max(patch.start, sentences[0]?.start ?? 0),
    end: Math.min(patch.end, sentences.at(-1)?.end ?? patch.end),
  };
}

/** Where a range went, if all that changed lies to one side of it. */
function mappedStart({ start, end }: Range, base: string, current: string): number | null {
  if (current.startsWith(base.slice(0, end))) return start;
  return current.endsWith(base.slice(start)) ? start + current.length - base.length : null;
}

/** The copy that holds the patch's place or, if the sentence only ever stood once, wherever that has moved. */
function findCopy(core: Range, { copiesBefore, copies }: Comparison): Located | undefined {
  if (copiesBefore.length === 1 && copies.length === 1) return copies[0];
  const [held, holding] = [copiesBefore.filter(({ inPlace }) => inPlace), copies.filter(({ inPlace }) => inPlace)];
  return held.length === holding.length ? holding[held.findIndex(({ start }) => start === core.start)] : undefined;
}

/** Whether the user may have reworded the sentence and kept a copy of it. A copy out of place is doubted sooner. */
function castsDoubt({ inPlace, score, lead }: Rewording, copy: Located, { minSimilarity }: Embedder): boolean {
  if (lead <= 0) return false;
  if (copy.inPlace) return inPlace && score >= minSimilarity.inPlace;
  return score >= minSimilarity.inPlace * (inPlace ? DOUBT_SHARE : 1);
}

function placeReworded(
  rewordings: Rewording[],
  { quote, copiesBefore, copies }: Comparison,
  embedder: Embedder,
): Placement {
  const { minSimilarity, margin } = embedder;
  const hasCopies = copies.length > 0 || copiesBefore.length > 1;
  const [best, runnerUp] = rewordings.filter(({ lead }) => lead > 0);
  const refusal = { found: false, why: hasCopies ? "ambiguous" : "gone" } as const;
  if (!best || best.score < (best.inPlace ? minSimilarity.inPlace : minSimilarity.moved)) return refusal;
  if (best.range.end - best.range.start < quote.length * LEAST_LENGTH_SHARE) return refusal;
  // While the quote still stands somewhere, a sentence in its old place may only be on the same subject.
  if (copies.length >= copiesBefore.length && best.score < (minSimilarity.inPlace + minSimilarity.moved) / 2) {
    return refusal;
  }

  // Only its place says which of several copies, or of several rewordings, is the sentence itself.
  const hasTwins = hasCopies || (runnerUp?.score ?? 0) >= minSimilarity.inPlace;
  const holdsPlaceAlone =
    best.inPlace &&
    !(runnerUp?.inPlace && runnerUp.score >= minSimilarity.inPlace) &&
    [...copiesBefore, ...copies].filter(({ inPlace }) => inPlace).length === 1;
  const isClear = Math.min(best.lead, best.score - (runnerUp?.score ?? 0)) >= margin;
  if (!isClear || (hasTwins && !holdsPlaceAlone)) return { found: false, why: "ambiguous" };
  return { found: true, by: "embedding", range: best.range };
}
