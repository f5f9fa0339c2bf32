import { checkDraft } from "./check-draft";
import type { CheckContext, DraftProblem } from "./findings/finding";

/** A draft states something that the user's facts lack or contradict. */
export class InventedClaimError extends Error {
  override readonly name = "InventedClaimError";

  // The message names rules only, because an error may be logged and a log holds no user text.
  constructor(readonly problems: DraftProblem[]) {
    const rules = new Set(problems.map(({ rule }) => rule));
    super(`The draft makes claims that the facts do not support: ${[...rules].join(", ")}.`);
  }
}

// By name, because the server and the pages are bundled apart and each has its own copy of the class.
export const isInventedClaimError = (error: unknown): error is InventedClaimError =>
  error instanceof Error && error.name === "InventedClaimError";

/** Throws on a `fact` error. A warning is a question for the user, and does not throw. */
export function assertNoInvented(text: string, context: CheckContext): void {
  const errors = checkDraft(text, context).problems.filter(
    ({ category, severity }) => category === "fact" && severity === "error",
  );
  if (errors.length > 0) throw new InventedClaimError(errors);
}
