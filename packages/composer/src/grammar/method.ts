import type { Clause } from "./clause";
import { readVerb } from "./verb-forms";
import { OUTCOME_VERBS } from "./verb-lists";

const METHOD = /^([^,;:]+?) (by [a-z-]{3,}ing [^,;:]+|through (?:an? |better |weekly |daily )[^,;:]+)$/;
// A longer method keeps the reader waiting for the result.
const LONGEST_METHOD = 11;

/** "cut waste by tracking it" as the method, "by tracking it", and the result, so that a sentence can open on either. */
export function splitMethod({ shape, text }: Clause): { method: string; result: Clause } | null {
  const [, result = "", method = ""] = METHOD.exec(text) ?? [];
  const verb = readVerb(result.split(" ", 1).join(""));
  const isOneResult = !/\b(?:and|that|which|who|while|to [a-z]+)\b/.test(result);
  const standsAlone = !/\b(?:it|its|them|their|and \w+ed)\b/.test(method) && method.split(" ").length <= LONGEST_METHOD;
  const isOutcome = verb !== null && (OUTCOME_VERBS.has(verb.base) || verb.base === "find");
  return shape === "action" && isOutcome && isOneResult && standsAlone
    ? { method, result: { shape, text: result } }
    : null;
}
