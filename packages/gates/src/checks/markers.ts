import type { GateProblem } from "../problem";
import { isSource, type Repository } from "../repository";
import { addedLines, type Scope } from "./added-lines";

// Bracketed so that this file does not match itself. Markdown may name the markers, to explain the rule.
const MARKERS = [
  {
    rule: "unfinished",
    pattern: /\b(?:TO[D]O|FIX[M]E)\b/,
    appliesTo: (file: string) => !file.endsWith(".md"),
    message: "A marker of unfinished work. Finish it, or file it and take the marker out.",
  },
  {
    rule: "debug-output",
    pattern: /\bconsole\s*\??\.\s*lo[g]\b/,
    appliesTo: isSource,
    message: "Debug output. Remove it, or write to the log or to standard output on purpose.",
  },
];

export async function checkMarkers(repository: Repository, scope: Scope): Promise<GateProblem[]> {
  return (await addedLines(repository, scope)).flatMap(({ file, line, text }) =>
    MARKERS.filter(({ pattern, appliesTo }) => appliesTo(file) && pattern.test(text)).map(
      ({ rule, message }): GateProblem => ({ check: "markers", rule, severity: "error", file, line, message }),
    ),
  );
}
