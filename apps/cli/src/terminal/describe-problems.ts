import type { Problem } from "@sincerely/core";

/** One entry for each problem, led by its line and column in `text`. */
export function describeProblems(text: string, problems: readonly Problem[]): string {
  if (problems.length === 0) return "No problems found.";
  return problems
    .map(({ start, severity, category, quote, message, suggestions }) => {
      const lines = text.slice(0, start).split("\n");
      const place = `${lines.length}:${(lines.at(-1)?.length ?? 0) + 1}`;
      const tries = suggestions.filter(Boolean).map((suggestion) => `"${suggestion}"`);
      return [
        `${place}  ${severity} (${category})  ${quote && `"${quote}"`}`,
        message,
        tries.length > 0 && `Try ${tries.join(", ")}.`,
      ]
        .filter(Boolean)
        .join("\n    ");
    })
    .join("\n");
}
