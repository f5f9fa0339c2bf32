export { DIALECTS, type Dialect } from "@sincerely/core";
export { guessDialect, mayBeEnglish } from "@sincerely/english";
export type { Language } from "./english/english-checker";
export { languageOf } from "./language-of";
export { safeFix } from "./problems/language-problem";
export type { BlockChecker, Findings } from "./stability/block";
export { MAX_BLOCK_CHARACTERS } from "./stability/block";
export { proofreadText } from "./stability/proofread-text";
export { Proofreader, type ProofreadView } from "./stability/proofreader";
