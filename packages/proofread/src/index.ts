export type { Language } from "./english/english-checker";
export { languageOf } from "./language-of";
export * from "./moved";
export { safeFix } from "./problems/language-problem";
export { isPlainSlip } from "./spelling/plain-slip";
export { type BlockChecker, type Findings, MAX_BLOCK_CHARACTERS } from "./stability/block";
/** @public */
export { proofreadText } from "./stability/proofread-text";
export { Proofreader, type ProofreadView } from "./stability/proofreader";
