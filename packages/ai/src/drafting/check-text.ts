import { type CheckResult, reviewDraft } from "@sincerely/checks";
import { MAX_DRAFT_CHARACTERS, UserError } from "@sincerely/core";
import { buildCheckContext, type DraftRequest } from "../brief/brief";

/** Holds a text written anywhere against a resume and a post. */
export async function checkText(text: string, request: Omit<DraftRequest, "kind">): Promise<CheckResult> {
  requireDraftLength(text);
  return reviewDraft(text, buildCheckContext({ kind: "cover-letter", ...request }));
}

export function requireDraftLength(text: string): void {
  if (text.length > MAX_DRAFT_CHARACTERS) {
    throw new UserError("too-large", "A draft can have 50,000 characters. Work on it in parts.");
  }
}
