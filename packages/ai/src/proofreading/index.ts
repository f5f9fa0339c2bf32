export { languageOf } from "./language";
export { PROOFREADING_CALLS } from "./prompts";
export { proofreaderFor } from "./proofread";
