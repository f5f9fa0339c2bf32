import { candidatesFor, type Job, type JobName } from "@sincerely/core";
import { FUNCTION_WORDS, occurrences, wordSet } from "@sincerely/english";

/** What a button with a name on it sends. */
const CHOICE = /^Use “(.{1,200})” as the (role|company)$/;
const JOINERS = wordSet("the of and for in at on de la van von");

export function chosenName(message: string): Partial<Record<JobName, string>> | null {
  const [, value, name] = CHOICE.exec(message) ?? [];
  return name ? { [name]: value } : null;
}

/** Whether the words have capitals that only a name explains: not just the one that opens a sentence, nor all of them. */
function isWrittenAsName(words: string, before: string): boolean {
  const parts = (words.match(/[\p{L}\p{N}][\p{L}\p{N}'’]*/gu) ?? []).filter((word) => !JOINERS.has(word));
  const isPlain = (word: string) =>
    !/\p{Lu}|^[\p{N}\p{Lo}]/u.test(word) ||
    (/\p{Ll}/u.test(word) && word !== "The" && FUNCTION_WORDS.has(word.toLowerCase().replace(/['’].*/, "")));
  if (parts.length === 0 || parts.some(isPlain)) return false;
  const isInSentence = /\p{Ll} ["“]?$/u.test(before);
  return /\p{Ll}/u.test(words) && (isInSentence || /.\p{Lu}/u.test(words));
}

const asNameIn = (text: string, words: string): string | undefined =>
  occurrences(text, words)
    .map(({ start, end }) => ({ spelled: text.slice(start, end), before: text.slice(Math.max(0, start - 3), start) }))
    .find(({ spelled, before }) => isWrittenAsName(spelled, before))?.spelled;

/** The words as the post spells them, where it uses them as a name. */
export const nameInPost = (words: string, name: JobName, job: Job): string | undefined =>
  candidatesFor(job, name).find((candidate) => candidate === words) ?? asNameIn(job.text, words);

/** The name to store for words of a message. Undefined when they may be no name at all, such as "not sure yet". */
export const offeredName = (words: string, name: JobName, message: string, job: Job): string | undefined =>
  chosenName(message)?.[name] ?? asNameIn(message, words) ?? nameInPost(words, name, job);
