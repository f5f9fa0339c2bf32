import { stemmer } from "stemmer";
import { FUNCTION_WORDS, IRREGULAR_FORMS, OWN_STEMS, SPELLING_FOLDS } from "./word-lists";

// A grade stays with its noun, so that "Class A" is not "Class B".
const WORD = /\b(?:[Cc]lass|[Cc]ategory|[Ll]evel|[Gg]rade|[Ss]eries) (?:[A-E]\d?|\d{1,2})\b|[\p{L}\p{N}]+(?:\+\+|#)?/gu;
/** Capitalised like this, these are names and not function words or stray letters. */
const SHORT_NAMES = new Set(["Go", "IT", "C", "R"]);
// No word is longer; the stemmer's patterns slow down on what is.
const MAX_WORD_LENGTH = 40;
// Planning and checking one draft stem the same few hundred words many times over.
const MOST_REMEMBERED = 10_000;
const remembered = new Map<string, string | null>();

export const wordsOf = (text: string): string[] => text.replace(/['’]s\b/g, "").match(WORD) ?? [];

/** The stem of a content word, or null for any other word. */
export function termOf(word: string): string | null {
  if (word.length > MAX_WORD_LENGTH) return findTerm(word);
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  if (!remembered.has(word)) remembered.set(word, findTerm(word));
  return remembered.get(word) ?? null;
}

function findTerm(word: string): string | null {
  const plain = word.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  if (SHORT_NAMES.has(word)) return plain;
  if (plain.length < 2 || plain.length > MAX_WORD_LENGTH || FUNCTION_WORDS.has(plain) || /^\d+$/.test(plain))
    return null;
  const base = IRREGULAR_FORMS.get(plain) ?? plain;
  if (/^[A-Z]{2,3}$/.test(word)) return base;
  if (/^[A-Z]{2,3}s$/.test(word)) return base.slice(0, -1);
  return (
    OWN_STEMS.get(base) ??
    stemmer(SPELLING_FOLDS.reduce((folded, [british, american]) => folded.replace(british, american), base))
  );
}

/** The stems of a text's content words, in order, with British and American spellings made alike. */
export const termsOf = (text: string): string[] => wordsOf(text).flatMap((word) => termOf(word) ?? []);
