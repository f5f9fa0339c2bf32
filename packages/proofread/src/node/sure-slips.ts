import type { Problem } from "@sincerely/core";
import { mayBeEnglish, wordsOf } from "@sincerely/english";
import type { Language } from "../english/english-checker";
import { mayBeItIs } from "../problems/language-problem";
import { proofreaderFor } from "./proofreader-for";

// With this many words on each side, a slip that the resume or the post has too was quoted, not made.
const QUOTED_WORDS = 2;

const withoutStops = (text: string) => text.replace(/[,;\s-]/g, "");

/**
 * The errors that the proofreader is sure of: no word that may be a term, no matter of commas or hyphens, nothing
 * quoted from the resume or the post, and no other country's spelling. Null for a text that is not in English.
 */
export async function findSureSlips(text: string, language: Language): Promise<Problem[] | null> {
  if (!mayBeEnglish(text)) return null;
  const { problems } = await proofreaderFor(language)(text);
  const { isCertainSlip } = await import("../typing/mend-typing");
  const known = ` ${wordsOf(language.knownText).join(" ")} `;
  const slips = problems.filter((problem) => {
    const { rule, quote, suggestions, start, end } = problem;
    const [first] = suggestions;
    if (mayBeItIs(problem, text)) return false;
    if (rule === "name") return true;
    // The full stop of "M.Ed." or "Inc." ends no sentence.
    if (rule === "sentence-capitalization" && /\p{Lu}\p{L}{0,3}\. $/u.test(text.slice(0, start).slice(-6)))
      return false;
    if (rule === "spelling") return isCertainSlip(quote, first ?? "");
    if (rule === "unknown-word" || first === undefined || withoutStops(first) === withoutStops(quote)) return false;
    const before = wordsOf(
      text
        .slice(0, start)
        .split(/[\n:“"]/)
        .at(-1) ?? "",
    );
    const after = wordsOf(text.slice(end).split(/[\n.”"]/, 1)[0] ?? "");
    const setting = [...before.slice(-QUOTED_WORDS), ...wordsOf(quote), ...after.slice(0, QUOTED_WORDS)];
    return setting.length <= QUOTED_WORDS || !known.includes(` ${setting.join(" ")} `);
  });

  const misspelt = slips.filter(({ rule }) => rule === "spelling").map(({ quote }) => quote);
  if (misspelt.length === 0) return slips;
  const { englishChecker } = await import("./harper");
  const elsewhere = (["us", "uk"] as const).filter((dialect) => dialect !== language.dialect);
  const unknown = await Promise.all(elsewhere.map((dialect) => englishChecker.lookUp(misspelt, dialect)));
  return slips.filter(({ rule, quote }) => rule !== "spelling" || unknown.every((words) => words.has(quote)));
}
