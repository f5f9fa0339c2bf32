import type { LengthLimit } from "./limits";
import type { Nudge } from "./style/nudges";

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
