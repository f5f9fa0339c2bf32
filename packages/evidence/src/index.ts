export { coverage, resembles, says, tells } from "./likeness";
export type { RequirementMatch } from "./requirements/match-requirements";
export { matchRequirements } from "./requirements/match-requirements";
export { overlap, relatedness } from "./requirements/relatedness";
export { termsOf } from "./requirements/terms";
