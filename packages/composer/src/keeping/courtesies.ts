import type { Brief, WordingPart } from "@sincerely/core";
import { ANY_READER, isCapitalised, type Token, tokenize } from "@sincerely/english";
import { jobSlots, signature } from "../letter/names";
import { type Approval, handOf } from "./compare";
import type { OfferDoubt } from "./judge";
import { type Letter, sameness } from "./read-letter";
import { withSlots } from "./slots";

type Courtesy = { part: WordingPart; text: string; doubt: OfferDoubt | null };

/** The greeting or the sign-off, if the user changed it. */
export function changedCourtesy(
  part: "greeting" | "sign-off",
  before: Letter,
  after: Letter,
  { brief, origins }: Approval,
): Courtesy[] {
  const [was, now] = [before, after].map((letter) => (part === "greeting" ? letter.greeting : letter.signOff));
  if (!now || sameness(now.text) === sameness(was?.text ?? "")) return [];
  const who = (part === "greeting" && readerIn(now.text, brief)) || brief.contact.who;
  const addressed = { ...brief, contact: { ...brief.contact, who } };
  const { text, hasLeftover } = withSlots(part === "sign-off" ? unsigned(now.text, brief) : now.text, addressed);
  if (hasLeftover) return [];
  const isUnnamed = part === "greeting" && !jobSlots(addressed, []).recipient;
  const namesSomeone = part === "greeting" && namesIn(text.replace(/\{\w+\}/g, "")).length > 0;
  const doubt = namesSomeone ? "employer" : handOf(now, origins) === "pasted" ? "pasted" : null;
  return [{ part: isUnnamed ? "unnamed-greeting" : part, text, doubt }];
}

/** So that a name which was misread, and corrected later, does not live on in the sign-off. */
const unsigned = (signOff: string, { author: { name } }: Brief): string =>
  name ? signOff.replace(signature(name), "{myName}") : signOff;

/** Past its first word, a capital in a greeting is a person's name or a team's. */
const namesIn = (greeting: string): Token[] =>
  tokenize(greeting).filter((token) => token.start > 0 && isCapitalised(token) && !ANY_READER.has(token.word));

/** Someone whom the post names and the user greets, though no recipient was read from it. */
function readerIn(greeting: string, brief: Brief): string | null {
  const names = namesIn(withSlots(greeting, brief).text.replace(/\{\w+\}/g, "")).map(({ text }) => text);
  const isPerson = !tokenize(greeting).some(({ word }) => ANY_READER.has(word));
  return isPerson && names.length > 0 && brief.job.text.includes(names.at(-1) ?? "") ? names.join(" ") : null;
}
