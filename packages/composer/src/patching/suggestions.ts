import { overlaps, type Patch, type Problem } from "@sincerely/core";
import { indefiniteArticle, upperFirst } from "@sincerely/english";
import { applyPatches } from "@sincerely/prose";

const ARTICLE_BEFORE = /\b([Aa])n? $/;

/** Applies each problem's best suggestion. Where two overlap, an error goes first, then the wider. */
export function applySuggestions(text: string, problems: readonly Problem[]): string {
  const rank = ({ severity, start, end }: Problem) => (severity === "error" ? text.length : 0) + end - start;
  const patches: Patch[] = [];
  for (const problem of problems.toSorted((a, b) => rank(b) - rank(a))) {
    const [suggestion] = problem.suggestions;
    if (suggestion === undefined) continue;
    const patch = fitted(text, problem, suggestion);
    const wider = patches.find((other) => overlaps(other, patch));
    if (!wider) patches.push(patch);
    // A wrong figure inside Markdown marks, or in a reworded sentence, can still be put right.
    else if (wider.replacement.split(patch.quote).length === 2) {
      wider.replacement = wider.replacement.replace(patch.quote, () => patch.replacement);
    }
  }
  return applyPatches(text, patches).trim();
}

/** Takes in the article, capital or space that the new words change. */
function fitted(text: string, { start, end }: Problem, suggestion: string): Patch {
  const patch = (from: number, to: number, replacement: string) => ({
    start: from,
    end: to,
    quote: text.slice(from, to),
    replacement,
  });
  const opensSentence = /(?:^|[.!?] )$/.test(text.slice(Math.max(0, start - 2), start));
  if (!suggestion) {
    const [gap = "", letter = ""] = /^ *(\p{L}?)/u.exec(text.slice(end)) ?? [];
    return opensSentence ? patch(start, end + gap.length, letter.toUpperCase()) : patch(start, end, "");
  }
  const article = ARTICLE_BEFORE.exec(text.slice(Math.max(0, start - 4), start));
  if (article && /^[\p{L}\d$£€]/u.test(suggestion)) {
    return patch(
      start - article[0].length,
      end,
      `${article[1]}${indefiniteArticle(suggestion).slice(1)} ${suggestion}`,
    );
  }
  return patch(start, end, opensSentence && /^\p{Lu}/u.test(text.slice(start)) ? upperFirst(suggestion) : suggestion);
}
