export { DIALECTS, type Dialect, guessDialect } from "./english/dialect";
export type { Language } from "./english/english-checker";
export { mayBeEnglish } from "./english/is-english";
export { languageOf } from "./language-of";
export { safeFix } from "./language-problem";
export type { BlockChecker, Findings } from "./stability/checker";
export { proofreadText } from "./stability/proofread-text";
export { Proofreader, type ProofreadView } from "./stability/proofreader";
export { MAX_BLOCK_CHARACTERS } from "./stability/split-blocks";
