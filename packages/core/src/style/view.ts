import type { Habits } from "./habits";
import { type Descriptor, NEUTRAL_STYLE, type StyleOverrides, type WritingStyleSummary } from "./summary";

/** A fingerprint as the interface and the writers see it. */
export type WritingStyleView = {
  /** What drafts follow: the overrides over what was learned. Null until there is either. */
  descriptors: WritingStyleSummary | null;
  learned: WritingStyleSummary | null;
  overrides: StyleOverrides;
  /** Those that nothing has shown and nobody has set. They hold the neutral value, and must not be shown as learned. */
  unknown: Descriptor[];
  /** Without any that would undo an override. */
  habits: Habits;
  /** Whether approvals teach the fingerprint. */
  learning: boolean;
  sampleCount: number;
  /** From 0 to 1. */
  confidence: number;
};

// About 250 words of the user's own, written in a consistent style.
const SETTLED_CONFIDENCE = 0.5;

export const isStillLearning = ({ confidence }: Pick<WritingStyleView, "confidence">): boolean =>
  confidence < SETTLED_CONFIDENCE;

export const effectiveStyle = (
  learned: WritingStyleSummary | null,
  overrides: StyleOverrides,
): WritingStyleSummary | null =>
  learned || Object.keys(overrides).length > 0 ? { ...NEUTRAL_STYLE, ...learned, ...overrides } : null;
