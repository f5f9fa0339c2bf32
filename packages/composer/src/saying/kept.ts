// How the user's kept wordings enter a draft. The brief has them with their slots filled in.

import { type Brief, type Fact, factKey, type Wording, type WordingPart } from "@sincerely/core";
import { isCapitalised, occurrences, termsOf, tokenize, upperFirst } from "@sincerely/english";
import { PLAIN_TERMS } from "@sincerely/evidence";

type Kept = Pick<Brief, "wordings">;

/** A wording that opens with this is an item for a list, and no sentence. */
export const ITEM_MARK = "- ";

export const keptPart = ({ wordings = [] }: Kept, ...parts: WordingPart[]): string | null =>
  wordings.find(({ part }) => parts.includes(part))?.text ?? null;

/** The wording that tells a fact, be it the fact's own or an opening or a close. */
export function wordingOf({ wordings = [] }: Kept, fact: Fact): Wording | undefined {
  if (wordings.length === 0) return undefined;
  const key = factKey(fact);
  return wordings.find(({ facts }) => facts.some((tie) => tie.key === key));
}

export const isToldInFrame = (brief: Kept, fact: Fact): boolean => (wordingOf(brief, fact)?.part ?? "fact") !== "fact";

/** Whether the post names something that these words do. */
export function bearsOnPost(text: string, { requirements, duties }: Brief["job"]): boolean {
  const wanted = new Set(termsOf([...requirements, ...duties].join("\n")));
  return termsOf(text).some((term) => wanted.has(term) && !PLAIN_TERMS.has(term));
}

/** By its whole name, or as people shorten it: "Harrowgate" for Harrowgate Freight. */
export function namesJob(text: string, { position }: Fact): boolean {
  if (!position?.employer) return false;
  const short = tokenize(position.employer).find((token) => isCapitalised(token) && termsOf(token.text).length > 0);
  return (
    occurrences(text, position.employer).length > 0 ||
    tokenize(text).some((token) => isCapitalised(token) && token.word === short?.word)
  );
}

export const opensWithSetting = (text: string): boolean =>
  /^(?:(?:Back (?:at|in)|At|While at) (?:my |\p{Lu})|(?:In|During) my )/u.test(text);

export const PLACE = /^(?:(?:while )?there|in (?:the same|that|this) (?:role|job|position|post)),? (?=I\b|my\b|we\b)/i;
const ALSO = /^(I(?: am| have| was|['’]m|['’]ve)?|My work) also /;

/** For where the reader has no job, or another, in mind. */
export const withoutPlace = (text: string): string => upperFirst(text.replace(PLACE, ""));

/** For the first fact that a draft tells. */
export const withoutAlso = (text: string): string => text.replace(ALSO, "$1 ");
