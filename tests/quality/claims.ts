import { checkDraft } from "@sincerely/checks";
import type { Case } from "./labelled";
import { faults, successes } from "./score";

/** Checks each claim alone. Any fact problem flags it. */
export function scoreClaims(cases: readonly Case[]) {
  const outcomes = cases.flatMap(({ name, claims, context }) =>
    claims.map(({ text, supported }) => ({
      name: `${name}: ${text}`,
      supported,
      happened: checkDraft(text, context).problems.some(({ category }) => category === "fact"),
    })),
  );
  return {
    "untrue caught": successes(outcomes.filter(({ supported }) => !supported)),
    "true flagged": faults(outcomes.filter(({ supported }) => supported)),
  };
}
