import type { Problem } from "@sincerely/core";

/** Offsets are within the block. `tokens` is what a model used, if one did. */
export type Findings = { issues: Problem[]; tokens?: number };

/** `verify` asks only for what an earlier fix has exposed. A checker that rejects has not checked. */
export type BlockChecker = Record<"analyse" | "verify", (block: string, signal: AbortSignal) => Promise<Findings>>;
