import { termsOf } from "@sincerely/evidence";
import { IRREGULAR_PAST } from "../lexicon/irregular-verbs";

// The editor checks as the user types, and so stems the same words again and again. This holds many resumes' worth.
const MAX_REMEMBERED = 20_000;
const stems = new Map<string, string>();

export function stemOf(word: string): string {
  const plain = IRREGULAR_PAST.get(word) ?? word;
  if (!/^[a-z]{4,40}$/.test(plain)) return plain;
  if (stems.size >= MAX_REMEMBERED) stems.clear();
  const stem = stems.get(plain) ?? termsOf(plain)[0] ?? plain;
  stems.set(plain, stem);
  return stem;
}
