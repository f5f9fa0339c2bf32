import { type DraftKind, type Job, SAVED_ANSWER } from "@sincerely/core";

export const KIND_LABELS: Record<DraftKind, string> = {
  "cover-letter": "Cover letter",
  outreach: "Outreach message",
  "connection-note": "Connection note",
  "follow-up": "Follow-up",
  "thank-you": "Thank-you note",
  answer: "Answer",
};

/** The labels of what the user says about an application. */
export const ANSWER_LABELS = {
  why: "Why this employer",
  who: "Who you spoke with",
  when: "When you spoke",
  discussed: "What you discussed",
} as const;

export const describeJob = ({ role, company }: Pick<Job, "role" | "company">): string =>
  [role, company].filter(Boolean).join(" at ") || "Untitled job";

export const describeWriter = (writer: string): string =>
  writer === SAVED_ANSWER ? "you, for an earlier form" : writer === "built-in" ? "the built-in writer" : writer;

export const countToCheck = (count: number): string => `${count} ${count === 1 ? "thing" : "things"} to check`;
