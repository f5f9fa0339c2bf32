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

/** A request about a draft that rules can understand. */
export type Change =
  | {
      type: "fit";
      limit: LengthLimit;
      /** Topics that no cut may take. */
      keep?: string[];
    }
  | { type: "restyle"; nudge: Nudge }
  | { type: "drop"; topic: string };
