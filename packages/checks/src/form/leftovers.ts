import type { Finding } from "../findings/finding";
import { LEFTOVERS } from "./leftover-patterns";

/** Placeholders, a model's refusal or chatter, and Markdown. */
export function findLeftovers(text: string): Finding[] {
  return LEFTOVERS.flatMap(({ rule, message, pattern, replacement }) =>
    [...text.matchAll(pattern)].map((match) => ({
      rule,
      message,
      range: { start: match.index, end: match.index + match[0].length },
      suggestions: replacement === undefined ? [] : [replacement.replace(/\$(\d)/g, (_, group) => match[group] ?? "")],
    })),
  );
}
