import { ANY_READER, HONORIFICS, isCapitalised, rangeOf, type Token, tokenize } from "@sincerely/english";
import { splitSentences } from "@sincerely/prose";
import type { CheckContext, Finding } from "../findings/finding";
import type { Line } from "../findings/layout";

/** The greeting names the post's recipient and the signature names the user. */
export function checkAddressing(lines: readonly Line[], { job, author }: CheckContext): Finding[] {
  const findings: Finding[] = [];
  const greeting = lines.find(({ part }) => part === "greeting");
  const greeted = greeting ? namesOn(greeting).filter(({ start }) => start > greeting.start) : [];
  const isTeam = /\b(?:team|committee|panel|manager)\b/i.test(greeting?.text ?? "");
  const expected = [job.recipient, job.company, job.role, isTeam || !job.recipient ? job.text : null];
  // With no recipient in the post, the user may know a name that it does not give.
  if ((job.recipient || isTeam) && greeted.length > 0 && !areAllIn(greeted, expected.join(" "))) {
    const right = isTeam ? job.company : job.recipient;
    const message = right ? `This letter should go to ${right}.` : "The post does not name this recipient.";
    findings.push({ rule: "wrong-recipient", range: rangeOf(greeted), message, suggestions: right ? [right] : [] });
  }
  const signature = lines[lines.findIndex(({ part }) => part === "closing") + 1];
  const signed = signature?.part === "signature" && /^[\p{L} .'’-]+$/u.test(signature.text) ? namesOn(signature) : [];
  const { name } = author;
  if (name && signed.length > 1 && !signed.some((token) => areAllIn([token], name))) {
    findings.push({
      rule: "wrong-signature",
      range: rangeOf(signed),
      message: `Your name is ${name}.`,
      suggestions: [name],
    });
  }
  return findings;
}

const namesOn = ({ text, start }: Line): Token[] =>
  tokenize(text, start).filter(
    (token) => isCapitalised(token) && !HONORIFICS.has(token.word) && !ANY_READER.has(token.word),
  );

function areAllIn(names: readonly Token[], text: string): boolean {
  const words = new Set(tokenize(text).map(({ word }) => word));
  return names.every(({ word }) => words.has(word));
}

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
    .flatMap(({ text, start }) => splitSentences(text, start));
  const findings = sentences
    .filter(({ text }) => EMPLOYER_SPEAKS.test(text))
    .map((range): Finding => ({ rule: "wrong-speaker", range, message: "This speaks as the employer, not as you." }));
  if (lines.some(({ text }) => FIRST_PERSON.test(text))) return findings;

  const ownNames = [name, name?.split(" ", 1)[0]].map((one) => one?.toLowerCase());
  const about = sentences.find(({ text }) => {
    const subject = SUBJECT.exec(text)?.[1];
    return subject && (ANY_WRITER.test(subject) || ownNames.includes(subject.toLowerCase()));
  });
  const message = "This speaks of you as someone else. Should it say “I”?";
  return about ? [...findings, { rule: "third-person", range: about, message }] : findings;
}
