import type { Brief, WordingPart } from "@sincerely/core";
import { ANY_READER, isCapitalised, type Token, termsOf, tokenize } from "@sincerely/english";
import { splitSentences } from "@sincerely/prose";
import { tagWords } from "../grammar/tagger";
import { jobSlots, signature } from "../letter/names";
import { type Approval, handOf } from "./compare";
import type { OfferDoubt } from "./judge";
import { type Letter, sameness } from "./read-letter";
import { slotsIn, withSlots } from "./slots";

type Courtesy = { part: WordingPart; text: string; doubt: OfferDoubt | null };

/** The greeting or the sign-off, if the user changed it. */
export function changedCourtesy(
  part: "greeting" | "sign-off",
  before: Letter,
  after: Letter,
  { brief, origins, saidElsewhere }: Approval & { saidElsewhere: readonly string[] },
): Courtesy[] {
  const [was, now] = [before, after].map((letter) => (part === "greeting" ? letter.greeting : letter.signOff));
  if (!now || sameness(now.text) === sameness(was?.text ?? "")) return [];
  const who = (part === "greeting" && readerIn(now.text, brief)) || brief.contact.who;
  const addressed = { ...brief, contact: { ...brief.contact, who } };
  const { text, hasLeftover } = withSlots(part === "sign-off" ? unsigned(now.text, brief) : now.text, addressed);
  if (hasLeftover) return [];
  const isUnnamed = part === "greeting" && !jobSlots(addressed, []).recipient;
  const isHabit = splitSentences(text).every((line) => saidElsewhere.includes(line.text) || line.text === "{myName}");
  const isParticular = part === "greeting" ? mayNameSomeone(text) : saysMore(text, brief);
  const doubt = isHabit ? null : isParticular ? "employer" : handOf(now, origins) === "pasted" ? "pasted" : null;
  return [{ part: isUnnamed ? "unnamed-greeting" : part, text, doubt }];
}

/** So that a name which was misread, and corrected later, does not live on in the sign-off. */
const unsigned = (signOff: string, { author: { name } }: Brief): string =>
  name ? signOff.replace(signature(name), "{myName}") : signOff;

const outsideSlots = (text: string): string => text.replace(/\{\w+\}/g, "");

/** Past its first word, a capital in a greeting is a person's name or a team's. */
const namesIn = (greeting: string): Token[] =>
  tokenize(greeting).filter((token) => token.start > 0 && isCapitalised(token) && !ANY_READER.has(token.word));

/** Where no slot stands for the reader, any strange word may be their name: "Luis," or "hi priya,". */
function mayNameSomeone(greeting: string): boolean {
  if (slotsIn(greeting).length > 0) return namesIn(outsideSlots(greeting)).length > 0;
  const words = tagWords(greeting).filter(({ key }) => !key.split("/").every((word) => ANY_READER.has(word)));
  const isAlone = tagWords(greeting).length === 1 && words[0]?.tag !== "INTJ" && !words[0]?.isInflected;
  return namesIn(greeting).length > 0 || isAlone || words.some(({ isKnown }) => !isKnown);
}

/** Below the name may stand a title or a way to reach them. Anything else, such as who referred them, is for this reader. */
function saysMore(signOff: string, { facts, author }: Brief): boolean {
  const own = new Set(termsOf([author.name, author.location, ...facts.map(({ text }) => text)].join(" ")));
  const below = tokenize(outsideSlots(signOff.split(/\n+/).slice(2).join("\n")));
  return below.filter(({ kind, text }) => kind === "word" && termsOf(text).some((term) => !own.has(term))).length > 1;
}

/** Someone whom the post names and the user greets, though no recipient was read from it. */
function readerIn(greeting: string, brief: Brief): string | null {
  const names = namesIn(outsideSlots(withSlots(greeting, brief).text)).map(({ text }) => text);
  const isPerson = !tokenize(greeting).some(({ word }) => ANY_READER.has(word));
  return isPerson && names.length > 0 && brief.job.text.includes(names.at(-1) ?? "") ? names.join(" ") : null;
}
