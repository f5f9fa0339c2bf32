import { clamp, hashOf, type Problem, type Range } from "@sincerely/core";
import { splitSentences } from "@sincerely/prose";

/** Offsets are within the block. `tokens` is what a model used, if one did. */
export type Findings = { issues: Problem[]; tokens?: number };

/** `verify` asks only for what an earlier fix has exposed. A checker that rejects has not checked. */
export type BlockChecker = Record<"analyse" | "verify", (block: string, signal: AbortSignal) => Promise<Findings>>;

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
  clamp(Math.round(confidence * 10) + Math.round(change * 10), 0, 10) / 10;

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

/** About six sentences. */
export const MAX_BLOCK_CHARACTERS = 800;

type BlockText = { start: number; text: string };

/** Paragraphs, with long ones split at sentences. Lines without a letter are in no block. */
export function splitBlocks(text: string): BlockText[] {
  return [...text.matchAll(/[^\n]+/g)]
    .flatMap(({ index, 0: line }) =>
      partsOf(line).map(({ start, end }) => ({ start: index + start, text: line.slice(start, end) })),
    )
    .filter((block) => /\p{L}/u.test(block.text));
}

const UP_TO_A_SPACE = new RegExp(`.{1,${MAX_BLOCK_CHARACTERS}}(?=\\s|$)|.{1,${MAX_BLOCK_CHARACTERS}}`, "gs");

function partsOf(line: string): Range[] {
  if (line.length <= MAX_BLOCK_CHARACTERS) return [{ start: 0, end: line.length }];
  const pieces = splitSentences(line).flatMap(({ start, text }) =>
    [...text.matchAll(UP_TO_A_SPACE)].map(({ index, 0: piece }) => ({
      start: start + index,
      end: start + index + piece.length,
    })),
  );
  const parts: Range[] = [];
  for (const piece of pieces) {
    const last = parts.at(-1);
    if (last && piece.end - last.start <= MAX_BLOCK_CHARACTERS) last.end = piece.end;
    else parts.push(piece);
  }
  return parts;
}
