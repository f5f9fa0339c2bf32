import type { Brief, Choice, Embedder, Intent, Problem, Range, Slot } from "@sincerely/core";
import { describeIntent } from "@sincerely/intents";

/** What one edit works on. */
export type Scene = {
  text: string;
  brief: Brief;
  embedder: Embedder;
  selection?: Range;
  /** Topics that the message asks to leave in. */
  keep: string[];
  /** Mends the spelling and capitals of words typed in a chat. */
  mend(words: string): Promise<string>;
};

/** A fact to keep, if the user confirms it. With `replaces`, it takes that one's place. */
export type FactOffer = { text: string; replaces?: string };

/** What comes of one edit. With neither a target nor problems, the notice says why nothing changes. */
export type Step = {
  /** The text as it would be, and why. */
  target?: { text: string; reason: string };
  /** Sentences for the writer to patch, each validated. */
  problems?: Problem[];
  notice?: string;
  choices?: Choice[];
  facts?: FactOffer[];
};

export const becomes = (text: string, reason: string): Step => ({ target: { text, reason } });

export const argument = ({ slots }: Intent, slot: Slot): string | undefined => slots[slot]?.[0];

/** The same request with one argument spelled out in each of these ways. */
export const spelledOut = (intent: Intent, slot: Slot, ways: readonly string[]): Choice[] =>
  ways.flatMap((way) => {
    const chosen = { ...intent, slots: { ...intent.slots, [slot]: [way] } };
    const label = describeIntent(chosen);
    return label ? { label, intent: chosen } : [];
  });

export const listed = (items: readonly string[]): string => new Intl.ListFormat("en-GB").format(items);
