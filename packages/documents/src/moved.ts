// Released under `@sincerely/documents`, and since moved. Import them from their homes.

export {
  type Answers,
  APPLICATION_STATUSES,
  type ApplicationStatus,
  type Brief,
  type Change,
  DRAFT_KINDS,
  type DraftKind,
  describePosition,
  type Fact,
  type FactKind,
  type Job,
  KIND_TRAITS,
  listFacts,
  type Note,
  type Position,
  type Resume,
  type ResumeSection,
  resumeSchema,
  SUBJECT_LIMIT,
  type WriteOptions,
  type Writer,
  type WrittenDraft,
} from "@sincerely/core";
export { termsOf } from "@sincerely/english";
export { matchRequirements, type RequirementMatch, relatedness } from "@sincerely/evidence";
