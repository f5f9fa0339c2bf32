import { type CheckResult, reviewDraft } from "@sincerely/checks";
import { MAX_DRAFT_CHARACTERS, UserError } from "@sincerely/core";
import { buildCheckContext, type DraftRequest } from "../brief/brief";
import type { ReadOptions } from "./bounded-readers";
import { readText, withVerdicts } from "./read-for-meaning";

/** Holds a text written anywhere against a resume and a post. */
export async function checkText(
  text: string,
  given: Omit<DraftRequest, "kind">,
  options: ReadOptions = {},
): Promise<CheckResult> {
  requireDraftLength(text);
  const request: DraftRequest = { kind: "cover-letter", ...given };
  return reviewDraft(text, buildCheckContext(withVerdicts(request, await readText(text, request, options))));
}

export function requireDraftLength(text: string): void {
  if (text.length > MAX_DRAFT_CHARACTERS) {
    throw new UserError("too-large", "A draft can have 50,000 characters. Work on it in parts.");
  }
}
