import { FUNCTION_WORDS } from "./function-words";
import { tokenize } from "./tokens";
import { wordSet } from "./words";

/** Capitalised like this, these are names and not function words or stray letters. */
const SHORT_NAMES = wordSet("Go IT C R");
const FILLERS = wordSet("again eg etc get go ie one");
// A grade stays with its noun, so that "Class A" is not "Class B".
const GRADED = /^(?:[Cc]lass|[Cc]ategory|[Ll]evel|[Gg]rade|[Ss]eries) (?:[A-E]\d?|\d{1,2})$/;

/** Each word and number of a text, with its stem if it is a content word. */
export function readTerms(text: string): { text: string; term: string | null }[] {
  const tokens = tokenize(text);
  const gradedAt = (at: number) => `${tokens[at]?.text} ${tokens[at + 1]?.text}`;
  return tokens.flatMap(({ kind, text: written, word, stem }, at) => {
    if (kind === "mark" || GRADED.test(gradedAt(at - 1))) return [];
    if (GRADED.test(gradedAt(at))) return { text: gradedAt(at), term: gradedAt(at).toLowerCase() };
    if (SHORT_NAMES.has(written)) return { text: written, term: word };
    const isContent = kind === "word" && word.length > 1 && !FUNCTION_WORDS.has(word) && !FILLERS.has(word);
    return { text: written, term: isContent ? (/^[A-Z]{2}s$/.test(written) ? word.slice(0, -1) : stem) : null };
  });
}

/** The stems of a text's content words, in order. */
export const termsOf = (text: string): string[] => readTerms(text).flatMap(({ term }) => term ?? []);
