/** A pasted resume, post, sample or chat message. */
export const MAX_PASTE_CHARACTERS = 100_000;
export const MAX_DRAFT_CHARACTERS = 50_000;

export type LengthLimit = { max: number; unit: "words" | "characters" };

/** The local date as `2026-12-25`. */
export function today(now = new Date()): string {
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
