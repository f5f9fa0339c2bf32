export type { Evidence } from "./plan/bearing";
export { findEvidence, findRetold, PLAIN_TERMS } from "./plan/bearing";
export type { RequirementMatch } from "./requirements/match-requirements";
export { matchRequirements } from "./requirements/match-requirements";
export { monthsWorked } from "./tenure/tenure";
export { ngramEmbedder } from "./wording/ngram-embedder";
export { coverage, relatedness, resembles, says, shareIn, tells } from "./wording/relatedness";
