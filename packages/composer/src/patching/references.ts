import type { Brief } from "@sincerely/core";
import { termsOf, upperFirst } from "@sincerely/english";
import { REFERS_BACK } from "@sincerely/prose";
import { PLACE, withoutAlso, withoutPlace } from "../saying/kept";
import { employerOf, factToldBy, namesEmployer, restate } from "./restate";

// Enough to tell at which job a sentence took place.
const SAME_JOB = 0.25;

/** Whether `next` takes its employer from `sentence`. */
export const setsPlaceFor = (sentence: string, next: string, brief: Brief): boolean =>
  namesEmployer(sentence, brief) && !namesEmployer(next, brief) && !!factToldBy(next, brief, SAME_JOB)?.position;

/** Whether a sentence is about the one before it, as "That cut costs" is. "There, I…" needs only its place. */
export const continues = (sentence: string): boolean => REFERS_BACK.test(sentence) && !PLACE.test(sentence);

const THERE = /(?<=\b(?:done|did|work(?:ed)?|time|years?|role|job|learn(?:ed|t)) )there(?=[.,:!]| I\b)/;
const CONNECTIVE = /^(?:but|(?:however|so|yet|still|even so|instead),|(?:so|yet|and)(?= I\b)) /i;

/** Whether a sentence makes no sense without `previous`: "The model taught me…", "But I would like to learn it." */
export function dependsOn(previous: string, sentence: string): boolean {
  if (continues(sentence) || (CONNECTIVE.test(sentence) && /\b(?:it|them)\b(?! (?:is|was|would)\b)/.test(sentence)))
    return true;
  const [subject] = termsOf(/^The (?!role|position|job|post)(\p{Ll}+) /u.exec(sentence)?.[1] ?? "");
  return subject !== undefined && termsOf(previous).includes(subject);
}

/** The sentence without the "But" or "there" that pointed at one that is `gone`. */
export function withoutPointers(sentence: string, gone: string, { facts }: Brief): string {
  const employer = facts.map(employerOf).find((name) => name && gone.includes(name));
  const placed = employer ? sentence.replace(THERE, `at ${employer}`) : sentence;
  return CONNECTIVE.test(placed) ? upperFirst(placed.replace(CONNECTIVE, "")) : placed;
}

/** The sentence as it must read once the one before it is `gone`. Empty when it only spoke of that one. */
export function standAlone(sentence: string, gone: string, brief: Brief): string {
  const fact = factToldBy(sentence, brief, continues(sentence) ? undefined : SAME_JOB);
  if (continues(sentence)) return fact ? (restate(fact, brief) ?? sentence) : "";
  const plain = withoutAlso(withoutPlace(sentence));
  const employer = employerOf(fact);
  const needsPlace = PLACE.test(sentence) || setsPlaceFor(gone, sentence, brief);
  if (!employer || !needsPlace || !/^(?:I|My|We|The|An?)\b/.test(plain)) return plain;
  return `At ${employer}, ${plain.replace(/^(?!I\b)./, (first) => first.toLowerCase())}`;
}
