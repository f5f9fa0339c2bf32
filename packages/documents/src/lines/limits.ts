import { MAX_PASTE_CHARACTERS, UserError } from "@sincerely/core";

// Fifty full pages. Each line costs time, however short it is.
const MAX_LINES = 3000;

export function assertLineCount(lines: number): void {
  if (lines > MAX_LINES)
    throw new UserError("too-large", `This text has more than ${MAX_LINES} lines. Add a shorter version.`);
}

/** Refuses more text than any resume, post or letter has. */
export function assertLength(characters: number): void {
  if (characters <= MAX_PASTE_CHARACTERS) return;
  const limit = MAX_PASTE_CHARACTERS.toLocaleString("en");
  throw new UserError("too-large", `This text is over the limit of ${limit} characters. Add a shorter version.`);
}
