import type { Intent } from "@sincerely/core";
import { hasFigure, hasPhrase, termsOf } from "@sincerely/english";
import { lengthIn } from "@sincerely/prose";
import { limitIn } from "./lengths";

const [LIKELIER, LESS_LIKELY] = [2, 0.3];

/**
 * How much the open draft speaks for a reading: what is to go must be in it, and what is to be added must not.
 * `terms` are the draft's.
 */
export function plausibility({ kind, text, slots }: Intent, draft: string, terms: ReadonlySet<string>): number {
  const isMostlyThere = (words: string, from: number) => {
    const wanted = termsOf(words);
    return wanted.length > 0 && wanted.filter((term) => terms.has(term)).length >= from * wanted.length;
  };
  const { old = [], new: fresh = [], part = [], fact = [], words = [] } = slots;
  const limit = limitIn(text);
  switch (kind) {
    case "drop":
    case "move":
    case "swap":
      return part.some((one) => isMostlyThere(one, 0.5)) ? LIKELIER : 1;
    case "add":
      if (fact.length + words.length === 0) return LESS_LIKELY;
      return [...fact, ...words].every((one) => isMostlyThere(one, 0.75)) ? LESS_LIKELY : 1;
    case "replace":
      return old.some((one) => hasPhrase(draft, one)) ? LIKELIER : LESS_LIKELY;
    case "correct":
      if (old.some((one) => hasPhrase(draft, one))) return LIKELIER;
      return fresh.some((one) => hasFigure(one) || /\d/.test(one)) ? 1 : LESS_LIKELY;
    case "shorter":
    case "longer":
      if (!limit) return 1;
      return limit.max < lengthIn(limit.unit, draft) === (kind === "shorter") ? 2 * LIKELIER : 1;
    case "no-limit":
      return limit ? LESS_LIKELY : 1;
    default:
      return 1;
  }
}
