import { splitSentences } from "@sincerely/prose";
import type { CheckContext, Finding } from "../findings/finding";
import type { Line } from "../findings/layout";

// Only at the start of a sentence: within one, a recruiter may be telling what they wrote to others.
const EMPLOYER_SPEAKS =
  /^(?:(?:and|again),? )?(?:welcome (?:aboard|to (?:our|the) (?:team|company))|thank(?:s| you) for (?:applying|your application(?= (?:for|to)\b|[.!]))|we(?: are|['’]re) (?:\w+ ){1,2}to (?:offer|welcome) you|we(?: have|['’]ve)? (?:received|reviewed) your (?:application|resume|cv)|we regret to inform you)\b/i;
const FIRST_PERSON = /\b(?:I|[Mm]y|me)\b/;
const ANY_WRITER = /^(?:the|this) (?:job seeker|applicant|candidate)$/i;
const SUBJECT = /^(.{2,60}?) (?:is|has|was|brings|works|\p{Ll}+ed)\b/u;

/** A draft that speaks as the employer, or only of its writer and never as them. */
export function checkSpeaker(lines: readonly Line[], { author: { name } }: CheckContext): Finding[] {
  const sentences = lines
    .filter(({ part }) => part === "body")
    .flatMap((line) =>
      splitSentences(line.text).map(({ text, start, end }) => ({
        text: text.trim(),
        range: { start: line.start + start, end: line.start + end },
      })),
    );
  const findings = sentences
    .filter(({ text }) => EMPLOYER_SPEAKS.test(text))
    .map(
      ({ range }): Finding => ({ rule: "wrong-speaker", range, message: "This speaks as the employer, not as you." }),
    );
  if (lines.some(({ text }) => FIRST_PERSON.test(text))) return findings;

  const ownNames = [name, name?.split(" ", 1)[0]].map((one) => one?.toLowerCase());
  const about = sentences.find(({ text }) => {
    const subject = SUBJECT.exec(text)?.[1];
    return subject && (ANY_WRITER.test(subject) || ownNames.includes(subject.toLowerCase()));
  });
  const message = "This speaks of you as someone else. Should it say “I”?";
  return about ? [...findings, { rule: "third-person", range: about.range, message }] : findings;
}
