export { type Evidence, findEvidence, isClose, matchRequirements, type RequirementMatch } from "./asks/find-evidence";
export { isRanked, postLines, rankFacts } from "./asks/rank-facts";
export { findNamed, isMisspelling } from "./named/find-named";
export { findRetold } from "./named/find-retold";
export { yearsIn } from "./tenure/tenure";
export { ngramEmbedder } from "./wording/ngram-embedder";
export { PLAIN_TERMS } from "./wording/plain-terms";
export { coverage, relatedness, resembles, says, shareIn, tells } from "./wording/relatedness";
