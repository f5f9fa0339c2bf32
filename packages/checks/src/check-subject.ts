import { SUBJECT_LIMIT } from "@sincerely/core";
import { isAcronym, isCapitalised, isOpenWord, occurrences, readLanguage, tokenize } from "@sincerely/english";
import { isInDictionary } from "@sincerely/english/synonyms";
import { checkClaims } from "@sincerely/evidence/claims";
import { blankOut, type CheckContext, type DraftProblem, toProblem, withoutOverlaps } from "./findings/finding";
import { findCarriedOver } from "./form/carried-over";
import { findLeftovers } from "./form/leftovers";
import { checkLength } from "./form/length";

// The day or the length of a meeting: "12 March", "a 15-minute call".
const MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t?ember|ober)?";
const DAY = "\\d{1,2}(?:st|nd|rd|th)?";
const APPOINTMENT = new RegExp(`\\b(?:${DAY} ${MONTH}|${MONTH} ${DAY}|\\d{1,2}-minute)\\b`, "gi");

/** Holds a subject line against the facts and the post, as the body is held. Offsets are positions in the subject. */
export function checkSubject(subject: string, context: CheckContext): DraftProblem[] {
  const { job, author } = context;
  const leftovers = findLeftovers(subject);
  // To name the job and the two people claims nothing. What is left is read as said of the writer, like a list's item.
  const labels = [
    job.role,
    job.company,
    job.recipient,
    job.reference,
    author.name,
    ...(subject.match(APPOINTMENT) ?? []),
  ]
    .flatMap((name) => (name ? occurrences(subject, name) : []))
    .map((range) => ({ range }));
  const text = blankOut(withoutTitleCase(subject), [...leftovers.filter(({ rule }) => rule !== "markdown"), ...labels]);
  const { faults, sources } = checkClaims([{ kind: "item", text, start: 0 }], context, readLanguage(subject));
  const { carriedNames } = findCarriedOver(subject, context, sources);
  return [
    ...withoutOverlaps([...leftovers, ...carriedNames, ...faults], subject),
    ...checkLength(subject, SUBJECT_LIMIT),
  ]
    .map((finding) => toProblem(finding, subject))
    .sort((a, b) => a.start - b.start);
}

/** In "Thank You for Your Time" a capital marks no name. */
function withoutTitleCase(subject: string): string {
  const words = tokenize(subject).filter(isOpenWord);
  if (!words.every(isCapitalised)) return subject;
  return words
    .filter((word) => !isAcronym(word) && isInDictionary(word))
    .reduce(
      (text, { start }) => text.slice(0, start) + text.charAt(start).toLowerCase() + text.slice(start + 1),
      subject,
    );
}
