import { termsOf } from "@sincerely/documents";
import { IRREGULAR_PAST } from "../lexicon/irregular-verbs";

export function stemOf(word: string): string {
  const plain = IRREGULAR_PAST.get(word) ?? word;
  return /^[a-z]{4,}$/.test(plain) ? (termsOf(plain)[0] ?? plain) : plain;
}
