/**
 * Wording for the middle of a sentence, without contractions and spelled alike in every dialect.
 * `{slot}` is filled in, and a phrase with an empty slot is passed over.
 * `[formal|plain|casual]` gives the wording for each register.
 */
export type Phrase = string;

export const REGISTERS = 3;

/** `register` is 0 for formal, 1 for plain and 2 for casual. */
export const inRegister = (phrase: Phrase, register: number): string =>
  phrase.replace(/\[([^\]]*)\]/g, (_, choices: string) => choices.split("|")[register] ?? "");

/** Phrases for a descriptor's range, from its low end up. The phrases of one rung are alternatives. */
export type Ladder = readonly (readonly Phrase[])[];
