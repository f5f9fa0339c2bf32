export { assertNoInvented, isInventedClaimError } from "./assert-no-invented";
export { checkDraft, readMeaning, reviewDraft } from "./check-draft";
export { checkSubject } from "./check-subject";
export type { CheckContext, CheckResult, DraftProblem } from "./findings/finding";
