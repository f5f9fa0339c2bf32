import {
  type ChoiceDescriptor,
  DESCRIPTORS,
  type Descriptor,
  isScale,
  type MergeState,
  type ScaleDescriptor,
  type StyleEvidence,
  sumOf,
  toScale,
  type WritingStyleSummary,
} from "@sincerely/core";

// What a full sample leaves of the past. In the long run a new number gets a quarter of the say.
export const RETENTION = 0.75;
// A value must lead the present one by this factor to replace it. With the retention above, one sample never does
// (1 against at least 0.75) and four in a row always do (2.7 against at most 1.3).
const LEAD_TO_FLIP = 1.5;

export type MergeOptions = {
  /** How much the sample counts, from 0 to 1. */
  weight?: number;
  /** For descriptors that count for more or less than the rest. */
  weights?: Partial<Record<Descriptor, number>>;
  /** From the previous merge. Without it, `existing` is taken to be what every earlier sample said. */
  state?: MergeState | null;
  /** Descriptors that the sample did not show are left as they are. */
  evidence?: StyleEvidence;
  /** How many of the sample's words the user wrote. */
  ownWords?: number;
};

export type MergedFingerprint = { descriptors: WritingStyleSummary; sampleCount: number; state: MergeState };

export function stateAfterSteady(summary: WritingStyleSummary, samples: number): MergeState {
  const support = (1 - RETENTION ** samples) / (1 - RETENTION);
  return {
    support: { formality: support, warmth: support, hedging: support },
    votes: {
      avgSentenceLen: { [summary.avgSentenceLen]: support },
      jargonLevel: { [summary.jargonLevel]: support },
      usesMetrics: { [`${summary.usesMetrics}`]: support },
      structurePref: { [summary.structurePref]: support },
    },
    words: 0,
    disagreement: 0,
  };
}

/** An EMA that divides by the evidence seen so far, so a first light sample does not hold back a later full one. */
function foldScale(into: MergedFingerprint, descriptor: ScaleDescriptor, value: number, weight: number): void {
  const support = into.state.support[descriptor] * RETENTION ** weight + weight;
  const present = into.descriptors[descriptor];
  if (value !== present) into.descriptors[descriptor] = toScale(present + (value - present) * (weight / support));
  into.state.support[descriptor] = support;
}

function castVote<D extends ChoiceDescriptor>(
  into: MergedFingerprint,
  descriptor: D,
  value: WritingStyleSummary[D],
  weight: number,
): void {
  const votes: Partial<Record<string, number>> = into.state.votes[descriptor];
  const votesFor = (choice: unknown) => votes[String(choice)] ?? 0;
  for (const choice of Object.keys(votes)) votes[choice] = votesFor(choice) * RETENTION ** weight;
  votes[String(value)] = votesFor(value) + weight;
  if (votesFor(value) > votesFor(into.descriptors[descriptor]) * LEAD_TO_FLIP) into.descriptors[descriptor] = value;
}

function meanDistance(a: WritingStyleSummary, b: WritingStyleSummary, over: readonly Descriptor[]): number {
  const distances = over.map((key) => (isScale(key) ? Math.abs(a[key] - b[key]) : Number(a[key] !== b[key])));
  return sumOf(distances, (distance) => distance) / over.length;
}

/** Folds one sample into a fingerprint. Pure: pass the returned `state` to the next call. */
export function mergeFingerprint(
  existing: WritingStyleSummary | null,
  incoming: WritingStyleSummary,
  sampleCount: number,
  { weight = 1, weights = {}, state, evidence, ownWords = 0 }: MergeOptions = {},
): MergedFingerprint {
  const merged: MergedFingerprint = existing
    ? {
        descriptors: { ...existing },
        sampleCount: sampleCount + 1,
        state: state ? structuredClone(state) : stateAfterSteady(existing, Math.max(1, sampleCount)),
      }
    : { descriptors: { ...incoming }, sampleCount: 1, state: stateAfterSteady(incoming, 0) };
  const weightOf = (descriptor: Descriptor) => weights[descriptor] ?? weight;
  const shown = DESCRIPTORS.filter((descriptor) => weightOf(descriptor) > 0 && (evidence?.[descriptor] ?? true));
  if (shown.length === 0) return merged;

  // Differing from a fingerprint that rests on none of the user's words is no sign of inconsistency.
  if (merged.state.words > 0) {
    const distance = meanDistance(merged.descriptors, incoming, shown);
    merged.state.disagreement += (distance - merged.state.disagreement) * (1 - RETENTION ** weight);
  }
  merged.state.words += ownWords;

  for (const descriptor of shown) {
    if (isScale(descriptor)) foldScale(merged, descriptor, incoming[descriptor], weightOf(descriptor));
    else castVote(merged, descriptor, incoming[descriptor], weightOf(descriptor));
  }
  return merged;
}
