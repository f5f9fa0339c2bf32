import { sumOf } from "@sincerely/core";
import { expect, test } from "vitest";
import { countFigures } from "./figures";
import { readPassage } from "./passage/passage";

const figuresIn = (text: string) => sumOf(readPassage(text).sentences, countFigures);

test.each([
  "Sales rose 3.5%.",
  "We saved £1.2M.",
  "It ran 3x faster.",
  "Trained 12 nurses.",
  "I served 1,200+ customers.",
  "I ran a 28-bed ward.",
  "I led a team of 9.",
  "Sales rose 40 percent.",
  "Sales doubled.",
])("%s has one figure", (text) => expect(figuresIn(text)).toBe(1));

test.each([
  "I joined in 2019 and left in the spring of 2021.",
  "Come on 3 March or May 4 at 5 pm.",
  "Meet at 10:30 in room 12 please.",
  "Call 555-010-2030 or +44 20 7946 0000.",
  "I use Python 3.11 and S3.",
  "1. First item",
  "I have 6 years in payroll after a 10-year career in retail.",
])("%s has none", (text) => expect(figuresIn(text)).toBe(0));
