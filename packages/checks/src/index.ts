export { assertNoInvented, InventedClaimError, isInventedClaimError } from "./assert-no-invented";
export { checkDraft } from "./check-draft";
export type { CheckContext, CheckResult, DraftProblem, Source } from "./result";
