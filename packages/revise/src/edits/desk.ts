import type { CheckContext } from "@sincerely/checks";
import type {
  Brief,
  Checker,
  Choice,
  Embedder,
  Intent,
  PatchRequest,
  Range,
  Readers,
  Verdicts,
  Writer,
} from "@sincerely/core";
import type { Progress, Revision } from "../loop/revise";
import type { Meaning } from "./meaning";
import type { FactOffer } from "./step";

export type ReviseOrder = {
  /** In the user's words. Without one, everything that can be mended is. */
  ask?: string;
  /** What the ask has been read as, where that is done already. */
  intents?: Intent[];
  /** What a model in the chat took it to mean. */
  instruction?: string;
  /** What the user said just before, oldest first. */
  earlier?: string[];
  selection?: Range;
  /** The sentences that the user wrote. A repair corrects them in place, and asks before it does more. */
  own?: string[];
  /** For a draft that was just written: leave warnings alone, and ask nothing. */
  errorsOnly?: boolean;
  /** Show the problems about facts, and patch none of them. */
  sparesFacts?: boolean;
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
};

/** Who writes the patches, and what a draft is held against. */
export type Desk = {
  writer: Writer;
  brief: Brief;
  context: CheckContext;
  embedder: Embedder;
  /** Who reads a model's words for meaning. Without them, only code checks. */
  readers?: Readers;
  /** Yields the problems of spelling and grammar. */
  proofread: Checker;
  /** Mends the spelling and capitals of words typed in a chat. */
  mend(words: string): Promise<string>;
  /** Whether a model's replacement has left its subject, given what its prompt said. */
  strays(brief: Brief, request: PatchRequest, replacement: string): boolean;
};

/** A desk during one order, with what has been read for meaning so far. */
export type OpenDesk = Omit<Desk, "context" | "readers"> & { meaning: Meaning };

export type Repaired = Omit<Revision, "problems">;

/** What was made of an order. */
export type Outcome = Repaired & {
  /** All that was not done, each with its reason. */
  notices: string[];
  /** A model's own word on an edit that went through whole. */
  note?: string;
  choices?: Choice[];
  facts?: FactOffer[];
  /** What the readers found on the way, beyond the context's own verdicts. */
  verdicts?: Verdicts;
};
