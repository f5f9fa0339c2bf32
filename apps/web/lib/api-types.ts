import type { ApplicationView, ChatMessage, DraftView, ReplyInProgress } from "@sincerely/ai";
import type { LearningView } from "@sincerely/ai/keeping";
import type { NudgeAnswer, WritingStyleView } from "@sincerely/core";
import type { ApplicationSummary, DraftContent, DraftVersion, StoredResume } from "@sincerely/db";
import type { LetterOutcome, ProfileView } from "@sincerely/workspace";

/** A value after its trip through JSON. */
type Sent<T> = T extends Date ? string : T extends object ? { [Key in keyof T]: Sent<T[Key]> } : T;

export type ApplicationListJson = { applications: Sent<ApplicationSummary>[]; nextOffset: number | null };
export type ApplicationJson = Sent<ApplicationView>;
export type ChatJson = { messages: ChatMessage[]; inProgress: ReplyInProgress | null };
export type DraftJson = Sent<DraftView>;
export type DraftVersionJson = Sent<DraftVersion>;
export type FactJson = ApplicationJson["facts"][number];
export type LearningJson = Sent<LearningView>;
export type ProposalJson = NonNullable<DraftJson["proposal"]>;
export type OfferedPatchJson = ProposalJson["patches"][number];
export type PlanJson = NonNullable<ApplicationJson["plan"]>;
export type PlanFactJson = PlanJson["spare"][number];
export type PlanOutcomeJson = LetterOutcome & { application: ApplicationJson };
export type ProfileJson = Sent<ProfileView>;
export type ResumeJson = Sent<StoredResume>;
export type TunedStyleJson = WritingStyleView & { nudged?: NudgeAnswer };

export type DraftSave = DraftContent & { baseRevision: number; cause: "edited" | "restored" };
