import { expect, it } from "vitest";
import { closeLetterSpacing } from "./letter-spacing";

it.each([
  ["W O R K   H I S T O R Y", "WORK HISTORY"],
  ["W O R K H I S T O R Y", "WORK HISTORY"],
  ["A U G U S T 2 0 1 4 — M AY 2 0 1 7", "AUGUST 2014 — MAY 2017"],
  ["E X P E R I E N C E", "EXPERIENCE"],
  ["I am to do it", "I am to do it"],
])("closes %j", (spaced, closed) => expect(closeLetterSpacing(spaced)).toBe(closed));
