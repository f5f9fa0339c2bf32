import { UserError } from "@sincerely/core";

// Fifty full pages. Each line costs time, however short it is.
const MAX_LINES = 3000;

export function assertLineCount(lines: number): void {
  if (lines > MAX_LINES)
    throw new UserError("too-large", `This resume has more than ${MAX_LINES} lines. Add a shorter version.`);
}
