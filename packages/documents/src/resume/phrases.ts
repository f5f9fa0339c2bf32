import { isAllCaps, wordsOf } from "../lines/line";
import { ACRONYMS, EMPLOYER_WORDS, LEGAL_FORMS, RANK_WORDS, TITLE_ENDING, TITLE_WORDS } from "./words/roles";
import { ACTION_VERBS, SMALL_WORDS } from "./words/verbs";

export const lowerWords = (text: string): string[] => text.toLowerCase().match(/\p{L}+/gu) ?? [];

export const isTitleWord = (word: string): boolean => TITLE_WORDS.has(word) || TITLE_ENDING.test(word);
const isEmployerWord = (word: string) => EMPLOYER_WORDS.has(word) || LEGAL_FORMS.has(word);

/** The noun that a phrase is about: "Director" in "Senior Director of Sales II". */
function headWord(text: string): string {
  const [lead = ""] = text.split(/ (?:of|for|in|to|de|[-–]) |[,(]/i);
  return lowerWords(lead).findLast((word) => !/^(?:i{1,3}|iv|v)$/.test(word)) ?? "";
}

/** 2 when the phrase is about a job, 1 when it only has a job's word in it, and 0 otherwise. */
export function titleScore(text: string): number {
  if (isTitleWord(headWord(text))) return 2;
  if (namesEmployer(text)) return 0;
  return lowerWords(text).some((word) => isTitleWord(word) || RANK_WORDS.has(word)) ? 1 : 0;
}

export const namesEmployer = (text: string): boolean =>
  isEmployerWord(headWord(text)) || LEGAL_FORMS.has(lowerWords(text).at(-1) ?? "");

/** Whether it is written as names and titles are, with a capital on nearly every word. */
export function isCapitalised(text: string): boolean {
  const words = wordsOf(text).filter((word) => /^\p{L}/u.test(word) && !SMALL_WORDS.has(word));
  const capitals = words.filter((word) => /[\p{Lu}\p{Lo}]/u.test(word));
  return capitals.length > words.length * 0.7;
}

/** Whether it opens as an achievement does. "Registered Nurse" and "United Freight" do not. */
export function startsWithAction(text: string): boolean {
  const [first = "", second = ""] = wordsOf(text.slice(0, 80));
  const verb = first.toLowerCase().replace(/^co-/, "");
  const isVerb = ACTION_VERBS.has(verb) || ACTION_VERBS.has(verb.replace(/s$/, "")) || /^\p{L}{2,}ed$/u.test(verb);
  if (!isVerb || second === "") return false;
  const [lead = ""] = text.split(/[\t,|(–—]| at | - /);
  return !(isCapitalised(lead) || (wordsOf(lead).length <= 3 && titleScore(lead) === 2 && !SMALL_WORDS.has(second)));
}

/** "SENIOR HVAC TECHNICIAN" as a letter would write it. A lone word may be a brand, so it stays unless it is a job. */
export function stopShouting(text: string): string {
  if (!isAllCaps(text) || (!text.includes(" ") && titleScore(text) === 0)) return text;
  return text.replace(/[\p{L}'’]+/gu, (word, at: number) => {
    const lower = word.toLowerCase();
    if (/\d/.test(text.charAt(at - 1)) && /^(?:st|nd|rd|th)$/.test(lower)) return lower;
    if (at > 0 && lower.length > 1 && SMALL_WORDS.has(lower)) return lower;
    const isShortForm = ACRONYMS.has(lower) || (!/[aeiouy]/.test(lower) && !/^(?:st|sr|jr|ltd)$/.test(lower));
    return isShortForm ? word : word.charAt(0) + lower.slice(1);
  });
}
