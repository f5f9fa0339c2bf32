import type { Problem } from "@sincerely/core";

export type BlockState = {
  id: number;
  /** Where it begins in the whole text. */
  start: number;
  text: string;
  hash: number;
  /** The open ones, with offsets within the block. */
  issues: Problem[];
  /** Rises with every change to the text. */
  version: number;
  /** From 0 to 1. */
  confidence: number;
  passes: number;
  /** Why it awaits analysis, if it does. */
  dirty: "typed" | "accepted" | null;
  /** Whether this version has had its one verification. */
  verified: boolean;
  /** Whether the last call for it failed. */
  failed: boolean;
  /** Whether the user ignored one of the current issues, and so has not applied them all. */
  ignoredAny: boolean;
  /** The hashes of its texts before each accepted fix. A suggestion that leads back to one would undo a fix. */
  earlier: number[];
};

export type BlockStatus = "dirty" | "waiting" | "unverified" | "stable" | "settled" | "capped" | "failed";

export const MAX_PASSES = 2;
const STABLE_FROM = 0.8;

export const CONFIDENCE = { foundNothing: 0.4, appliedAll: 0.2, foundNew: -0.3 } as const;

/** In whole tenths, so that 0.1 + 0.7 is 0.8 and reaches the threshold. */
export const adjusted = (confidence: number, change: number): number =>
  Math.min(10, Math.max(0, Math.round(confidence * 10) + Math.round(change * 10))) / 10;

const hasEarnedIt = ({ confidence, passes }: BlockState) => confidence >= STABLE_FROM && passes >= 1;

/** At the bound a block is stable by force, and nothing more is asked about it until the user types in it. */
const isCapped = (block: BlockState): boolean =>
  block.passes >= MAX_PASSES && !(hasEarnedIt(block) && block.issues.length === 0);

export function statusOf(block: BlockState): BlockStatus {
  if (block.dirty) return "dirty";
  if (block.failed) return "failed";
  if (isCapped(block)) return "capped";
  if (block.issues.length > 0) return "waiting";
  if (hasEarnedIt(block)) return "stable";
  return block.verified ? "settled" : "unverified";
}

/** FNV-1a. */
export function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash >>> 0;
}

/** Typing starts a block afresh: no confidence and no passes. */
export const typedBlock = (from: Pick<BlockState, "id" | "start" | "text" | "version" | "issues">): BlockState => ({
  ...from,
  hash: hashOf(from.text),
  confidence: 0,
  passes: 0,
  dirty: "typed",
  verified: false,
  failed: false,
  ignoredAny: false,
  earlier: [],
});
