import type { LengthLimit } from "./limits";
import type { Problem } from "./problem";
import type { Range } from "./range";
import type { Nudge } from "./style/nudges";

/** `quote` is the text between `start` and `end`. An empty replacement deletes it. */
export type Patch = Range & { quote: string; replacement: string };

/** One group of problems, as a writer gets it. Never the whole draft. */
export type PatchRequest = {
  /** `paragraph` is the last resort, after two attempts at the sentences. */
  scope: "sentence" | "paragraph";
  snippet: string;
  /** The neighbouring sentences, or empty. They are not the writer's to change. */
  before: string;
  after: string;
  /** Their offsets are within the snippet. */
  problems: Problem[];
  /** What was tried for these problems, and why it was dropped. */
  failures: { replacement: string; why: string }[];
};

/** Deleting is explicit: an empty `text` is a failed reply. `decline` says that this writer has nothing to offer. */
export type PatchReply = ({ action: "replace"; text: string } | { action: "delete" } | { action: "decline" }) & {
  tokens?: number;
};

/** A whole draft, and what the user wants of it. */
export type EditRequest = {
  text: string;
  /** In the user's own words. */
  ask: string;
  /** What they said just before, oldest first. */
  earlier: string[];
  /** What the assistant took them to mean. */
  instruction?: string;
  /** The only words that may change. */
  selected?: string;
  /** The sentences that the user wrote. */
  own: string[];
  /** An earlier try, and what was wrong with it. */
  failure?: { text: string; faults: string[] };
};

/** `note` is a word to the user: what was done or not, and the answer to a question that came with the request. */
export type EditReply = { text: string; note: string; tokens?: number };

/** A change to a draft that the built-in writer can propose. */
export type Change =
  | {
      type: "fit";
      limit: LengthLimit;
      /** Topics that no cut may take. */
      keep?: string[];
      /** The sentences that the user wrote, which are cut last. */
      own?: string[];
    }
  | { type: "restyle"; nudge: Nudge }
  | {
      type: "drop";
      topic: string;
      /** The sentences that are meant, where the caller has found them. With no topic, they go whole. */
      within?: Range[];
    };
