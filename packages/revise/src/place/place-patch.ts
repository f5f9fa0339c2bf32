import { overlaps, type Patch, type Range, splitSentences } from "@sincerely/prose";
import { linesAround, neighboursOf, rangeToDelete } from "../surroundings";
import { type Embedder, similarity } from "./embedder";

export type Placement =
  /** The patch as it applies to the current text. */
  | { found: true; by: "offsets" | "context"; patch: Patch }
  /** The user has reworded the sentence. The patch must not be applied: it has to be requested again. */
  | { found: true; by: "embedding"; range: Range }
  | { found: false; why: "ambiguous" | "gone" };

/** Finds where a patch made for `base` belongs in `current`. If unsure, it refuses. */
export async function placePatch(patch: Patch, base: string, current: string, embedder: Embedder): Promise<Placement> {
  if (base === current) return { found: true, by: "offsets", patch };

  const core = coreOf(patch, base);
  const quote = base.slice(core.start, core.end);
  const [copiesBefore, copies] = [occurrences(base, quote), occurrences(current, quote)];
  const at = (range: Range, by: "offsets" | "context"): Placement => {
    const { start, end } = patch.replacement ? range : rangeToDelete(current, range);
    return { found: true, by, patch: { ...patch, start, end, quote: current.slice(start, end) } };
  };

  const [only] = copies;
  if (only && copies.length === 1 && copiesBefore.length === 1) {
    return at(only, mappedStart(core, base, current) === only.start ? "offsets" : "context");
  }
  if (copies.length > 0) {
    const copy = copyInContext(core, base, copiesBefore, current, copies);
    return copy ? at(copy, "context") : { found: false, why: "ambiguous" };
  }
  // Of two copies that are both reworded or gone, nothing says which one a rewording came from.
  if (copiesBefore.length > 1) return { found: false, why: "ambiguous" };
  return findReworded(quote, base, current, embedder);
}

/** A patch's sentences, without the space and the bullet that a deletion takes with them. */
function coreOf(patch: Patch, base: string): Range {
  const sentences = patch.replacement ? [] : splitSentences(base).filter((sentence) => overlaps(sentence, patch));
  return {
    start: Math.max(patch.start, sentences[0]?.start ?? 0),
    end: Math.min(patch.end, sentences.at(-1)?.end ?? patch.end),
  };
}

/** Where the quote stands as whole sentences or lines. Inside a longer sentence, it has been reworded. */
function occurrences(text: string, quote: string): Range[] {
  const sentences = splitSentences(text);
  const found: Range[] = [];
  for (let start = text.indexOf(quote); quote && start >= 0; start = text.indexOf(quote, start + 1)) {
    const range = { start, end: start + quote.length };
    const line = linesAround(text, range);
    const opens = line.start === start || sentences.some((sentence) => sentence.start === start);
    if (opens && (line.end === range.end || sentences.some(({ end }) => end === range.end))) found.push(range);
  }
  return found;
}

/** Where a range went, if all that changed lies to one side of it. */
function mappedStart({ start, end }: Range, base: string, current: string): number | null {
  if (current.startsWith(base.slice(0, end))) return start;
  return current.endsWith(base.slice(start)) ? start + current.length - base.length : null;
}

/** The one copy that kept both of the patch's neighbours or, failing that, one that no other copy could have had. */
function copyInContext(
  core: Range,
  base: string,
  copiesBefore: Range[],
  current: string,
  copies: Range[],
): Range | null {
  const own = neighboursOf(base, core);
  const rivals = copiesBefore.filter(({ start }) => start !== core.start).map((range) => neighboursOf(base, range));
  const kept = (context: typeof own, range: Range) => {
    const now = neighboursOf(current, range);
    return Number(now.before === context.before) + Number(now.after === context.after);
  };
  const fitting = copies.filter((range) => kept(own, range) > 0 && rivals.every((rival) => kept(rival, range) === 0));
  const whole = fitting.filter((range) => kept(own, range) === 2);
  const [copy, another] = whole.length > 0 ? whole : fitting;
  // One neighbour is thin evidence, and too thin when a copy has gone as well.
  const isSure = whole.length > 0 || copies.length >= copiesBefore.length;
  return copy && !another && isSure ? copy : null;
}

async function findReworded(quote: string, base: string, current: string, embedder: Embedder): Promise<Placement> {
  const earlier = new Set(splitSentences(base).map(({ text }) => text));
  const now = splitSentences(current);
  // A sentence that was already there is another sentence, however alike.
  const fresh = now.filter(({ text }) => !earlier.has(text));
  const alsoChanged = [...earlier].filter(
    (text) => !quote.includes(text) && !now.some((sentence) => sentence.text === text),
  );
  if (fresh.length === 0) return { found: false, why: "gone" };

  const [wanted = [], ...vectors] = await embedder.embed([quote, ...fresh.map(({ text }) => text), ...alsoChanged]);
  const [best, runnerUp] = fresh
    .map(({ start, end }, index) => ({ range: { start, end }, vector: vectors[index] ?? [] }))
    .map((candidate) => ({ ...candidate, score: similarity(wanted, candidate.vector) }))
    .sort((a, b) => b.score - a.score);
  if (!best || best.score < embedder.minSimilarity) return { found: false, why: "gone" };

  // It must also be nearer to this sentence than to any other that it could be a rewording of.
  const rivals = [
    runnerUp?.score ?? 0,
    ...vectors.slice(fresh.length).map((vector) => similarity(vector, best.vector)),
  ];
  if (best.score - Math.max(...rivals) < embedder.margin) return { found: false, why: "ambiguous" };
  return { found: true, by: "embedding", range: best.range };
}
