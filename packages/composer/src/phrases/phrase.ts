/**
 * Wording for the middle of a sentence, without contractions and spelled alike in every dialect.
 * `{slot}` is filled in, and a phrase with an empty slot is passed over.
 * `[formal|plain|casual]` gives the wording for each register.
 */
export type Phrase = string;

/** Phrases for a descriptor's range, from its low end up. The phrases of one rung are alternatives. */
export type Ladder = readonly (readonly Phrase[])[];
