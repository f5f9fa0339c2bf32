import { CALENDAR_WORDS, FUNCTION_WORDS } from "@sincerely/english";
import { isDictionaryWord, namesPeople } from "@sincerely/english/synonyms";
import { lookUpPlace } from "./places";
import { isTitleWord } from "./titles";
import { DEPARTMENT_WORDS, EMPLOYER_WORDS, LEGAL_FORMS, RANK_WORDS } from "./word-lists";

/** What the word lists and the dictionary know of a lower-case word, so that a model can go by that when it is new. */
export function wordClassOf(word: string): string {
  if (FUNCTION_WORDS.has(word)) return /^(?:of|and|the|for|to|in)$/.test(word) ? word : "small";
  if (/\d/.test(word)) return "number";
  if (isTitleWord(word)) return "job";
  if (word.endsWith("s") && isTitleWord(word.slice(0, -1))) return "jobs";
  if (RANK_WORDS.has(word)) return "rank";
  if (LEGAL_FORMS.has(word)) return "legal";
  if (EMPLOYER_WORDS.has(word)) return "firm";
  if (DEPARTMENT_WORDS.has(word)) return "field";
  if (CALENDAR_WORDS.has(word)) return "month";
  if (word.length <= 3) return word.length === 1 ? "letter" : "short";
  if (namesPeople({ word })) return word.endsWith("s") ? "people" : "person";
  if (isDictionaryWord(word) || /(?:ed|ing|ly)$/.test(word)) return word.endsWith("ed") ? "past" : "word";
  return lookUpPlace(word) ?? "rare";
}
