/** A pasted resume, post, sample or chat message. */
export const MAX_PASTE_CHARACTERS = 100_000;
export const MAX_DRAFT_CHARACTERS = 50_000;

export type LengthLimit = { max: number; unit: "words" | "characters" };
