import { wordsOf } from "@sincerely/english";
import { EMPLOYER_WORDS, LEGAL_FORMS, RANK_WORDS, TITLE_ENDING, TITLE_WORDS } from "./word-lists";

export const isTitleWord = (word: string): boolean => TITLE_WORDS.has(word) || TITLE_ENDING.test(word);

const isEmployerWord = (word: string) => EMPLOYER_WORDS.has(word) || LEGAL_FORMS.has(word);

/** The noun that a phrase is about: "Director" in "Senior Director of Sales II". */
function headWord(text: string): string {
  const [lead = ""] = text.split(/ (?:of|for|in|to|de|[-–]) |[,(]/i);
  return wordsOf(lead).findLast((word) => !/^(?:i{1,3}|iv|v)$/.test(word)) ?? "";
}

/** 2 when the phrase is about a job, 1 when it only has a job's word in it, and 0 otherwise. */
export function titleScore(text: string): number {
  if (isTitleWord(headWord(text))) return 2;
  if (namesEmployer(text)) return 0;
  return wordsOf(text).some((word) => isTitleWord(word) || RANK_WORDS.has(word)) ? 1 : 0;
}

const namesEmployer = (text: string): boolean =>
  isEmployerWord(headWord(text)) || LEGAL_FORMS.has(wordsOf(text).at(-1) ?? "");
