import { upperFirst } from "@sincerely/english";

const ASKS_TO_REMEMBER =
  /^(?:(?:please|also|and),? )*(?:remember|note|save(?: this)?(?: as)? a fact|save this fact|add (?:a|this|the) fact|add to my (?:profile|resume|cv|facts)|new fact|fact)(?: that|:|,)\s+(\S.*)$/is;
const REMEMBER_I = /^(?:(?:please|also|and),? )*remember ((?:i|my)\b.*)$/is;
const MENTION_I = /^(?:(?:please|also|and),? )*(?:mention|add|say|include)(?: that)? (i\b.*)$/is;

/** The fact in "Remember that I hold a forklift licence". */
export function statedFact(message: string): string | null {
  const text = message.trim();
  const fact = (ASKS_TO_REMEMBER.exec(text) ?? REMEMBER_I.exec(text) ?? MENTION_I.exec(text))?.[1];
  return fact ? upperFirst(fact) : null;
}

const ABOUT_SELF =
  /^(?:also,? |oh,? |by the way,? )?(?:I(?: also| do)? (?:have|hold|am|was|speak|know|can|use|ran|led|built|won|taught|wrote|made|did|\w+ed)|I['’](?:ve|m))\b/i;
const NO_FACT =
  /\?|\b(?:you|it|this|letter|draft|message|want(?:ed)?|need(?:ed)?|sure|looking|applying|question|confused|stuck|no idea)\b|\b(?:done|finished|lost|ready)[.!]?$/i;

/** Whether a message reads like "I also speak Portuguese": worth offering to keep, not worth keeping unasked. */
export const mayBeFact = (message: string): boolean => ABOUT_SELF.test(message.trim()) && !NO_FACT.test(message);
