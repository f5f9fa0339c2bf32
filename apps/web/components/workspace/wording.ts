import type { DraftKind, Job } from "@sincerely/documents";

export const KIND_LABELS: Record<DraftKind, string> = { "cover-letter": "Cover letter", outreach: "Outreach message" };

export const describeJob = ({ role, company }: Pick<Job, "role" | "company">): string =>
  [role, company].filter(Boolean).join(" at ") || "Untitled job";

export const describeWriter = (writer: string): string => (writer === "built-in" ? "the built-in writer" : writer);

export const countToCheck = (count: number): string => `${count} ${count === 1 ? "thing" : "things"} to check`;
