export type { BlockChecker, Findings } from "./stability/checker";
export { proofreadText } from "./stability/proofread-text";
export { Proofreader, type ProofreadView } from "./stability/proofreader";
export { MAX_BLOCK_CHARACTERS } from "./stability/split-blocks";
