import type { Range } from "./range";

export const ORIGINS = ["writer", "typed", "pasted", "patch", "dictated"] as const;
export type Origin = (typeof ORIGINS)[number];

/** Where a stretch of a draft came from. A version's ranges are in order and cover its text exactly. */
export type OriginRange = Range & { origin: Origin };
