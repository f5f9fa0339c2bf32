import { isCapitalised, rangeOf, type Token, tokenize, wordSet } from "@sincerely/english";
import type { CheckContext, Finding } from "../findings/finding";
import type { Line } from "../findings/layout";

const HONORIFICS = wordSet("mr mrs ms miss mx dr prof professor herr frau");
const ANYONE = wordSet(`
  hiring manager managers team recruiter recruiting recruitment committee panel sir madam talent acquisition human resources
  hr search selection all everyone there colleagues members whom it may concern to morning afternoon evening damen herren monsieur
`);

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
    (token) => isCapitalised(token) && !HONORIFICS.has(token.word) && !ANYONE.has(token.word),
  );

function areAllIn(names: readonly Token[], text: string): boolean {
  const words = new Set(tokenize(text).map(({ word }) => word));
  return names.every(({ word }) => words.has(word));
}
