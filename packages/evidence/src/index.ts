export { findNamed, isMisspelling } from "./named/find-named";
export { type Evidence, findEvidence, findRetold, PLAIN_TERMS } from "./plan/bearing";
export { matchRequirements, type RequirementMatch, rankFacts } from "./requirements/match-requirements";
export { monthsWorked, yearsIn } from "./tenure/tenure";
export { ngramEmbedder } from "./wording/ngram-embedder";
export { coverage, relatedness, resembles, says, shareIn, tells } from "./wording/relatedness";
