import { FUNCTION_WORDS } from "@sincerely/english";
import { isDictionaryWord } from "@sincerely/english/synonyms";

// Kerning can close up a pair, as in "M AY".
const LETTER_SPACED = /^(?:[\p{L}\d&'’.,/|–—-]{1,2}[ \t]+){3,80}[\p{L}\d]{1,2}$/u;
const LONGEST_WORD = 16;

/** "W O R K   H I S T O R Y" as "WORK HISTORY". Any other text is left alone. */
export function closeLetterSpacing(text: string): string {
  if (!LETTER_SPACED.test(text)) return text;
  const parts = text.split(/[ \t]+/);
  if (parts.filter((part) => part.length > 1).length > parts.length / 4) return text;
  const closed = text.replace(/[ \t]+/g, (space) => (space === " " ? "" : " "));
  if (closed.includes(" ")) return closed;
  // A PDF does not show which of its spaces were wider, so the words have to.
  return closed
    .replace(/(?<=\p{L})(?=\d)|(?<=\d)(?=\p{L})|(?=[–—|&])|(?<=[–—|&,])|(?<=\p{Ll})(?=\p{Lu})/gu, " ")
    .replace(/\p{L}{8,}/gu, (run) => intoWords(run) ?? run);
}

/** The fewest words that spell a run of letters, or null if none do. */
function intoWords(run: string): string | null {
  const isWord = (word: string) =>
    word.length > 3 ? isDictionaryWord(word) : FUNCTION_WORDS.has(word) && word.length > 1;
  const best: (string[] | undefined)[] = [[]];
  for (let end = 1; end <= run.length; end++) {
    for (let start = Math.max(0, end - LONGEST_WORD); start < end; start++) {
      const before = best[start];
      const isShorter = before && before.length + 1 < (best[end]?.length ?? run.length);
      if (isShorter && isWord(run.slice(start, end).toLowerCase())) best[end] = [...before, run.slice(start, end)];
    }
  }
  return best[run.length]?.join(" ") ?? null;
}
