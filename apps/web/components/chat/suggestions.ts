import type { DraftKind } from "@sincerely/documents";
import type { DraftJson } from "@/lib/api-types";

export type Suggestion = { label: string; choose: () => void };

/** What a user would type to get each kind of draft. */
export const DRAFT_REQUESTS: Record<DraftKind, string> = {
  "cover-letter": "Write a cover letter",
  outreach: "Write an outreach message",
};

/** The likely next requests for an application with these drafts. */
export function nextRequests(drafts: readonly DraftJson[]): string[] {
  const missing = Object.entries(DRAFT_REQUESTS).filter(([kind]) => !drafts.some((draft) => draft.kind === kind));
  return [...(drafts.length > 0 ? ["Another version"] : []), ...missing.map(([, request]) => request)];
}
