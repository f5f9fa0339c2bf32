import type { Range } from "@sincerely/core";
import { indefiniteArticle, upperFirst } from "@sincerely/english";
import type { Phrase } from "./tables/stock-phrases";

export type Span = Range & { text: string };
export type PhraseMatch = { range: Range; phrase: string; suggestions: string[] };

const ARTICLE_BEFORE = /\b(an?) $/i;

export function phraseFinder(table: readonly Phrase[]): (span: Span) => PhraseMatch[] {
  // Unicode classes make a pattern slow to compile, and these tables are English.
  const rows = table.map(([source, replacement]) => ({
    pattern: new RegExp(`(?<![\\wÀ-ɏ/@-])(?:${source})(?![\\wÀ-ɏ/@-]|'\\w)`, "gi"),
    replacement,
  }));
  return (span) => {
    const text = span.text.replaceAll("’", "'");
    return rows.flatMap(({ pattern, replacement }) =>
      [...text.matchAll(pattern)].map((match) => describeMatch(match, replacement, span)),
    );
  };
}

function describeMatch(match: RegExpExecArray, replacement: string | null, span: Span): PhraseMatch {
  const [phrase] = match;
  const start = span.start + match.index;
  const range = { start, end: start + phrase.length };
  if (replacement === null) return { range, phrase, suggestions: [] };

  const filled = replacement.replace(/\$(\d)/g, (_, group) => match[Number(group)] ?? "");
  const typeset = span.text.includes("’") ? filled.replaceAll("'", "’") : filled;
  const plain = /^[A-Z](?![A-Z])/.test(phrase) ? upperFirst(typeset) : typeset;
  const article = ARTICLE_BEFORE.exec(span.text.slice(Math.max(0, match.index - 4), match.index))?.[1];
  const needed = article && article.charAt(0) + indefiniteArticle(plain).slice(1);
  if (!article || article === needed) return { range, phrase, suggestions: [plain] };
  return { range: { ...range, start: start - article.length - 1 }, phrase, suggestions: [`${needed} ${plain}`] };
}
