import { expect, test } from "vitest";
import { measureStyle } from "../measurement";
import formality from "./formality.json";
import politeness from "./politeness.json";

const summaryOf = (text: string) => measureStyle(text).summary;

test("the tables stay under 150 kB", () => {
  expect(Buffer.byteLength(JSON.stringify([formality, politeness]))).toBeLessThan(150_000);
});

test.each([
  ["hey dude", "Dear Professor Lindqvist,"],
  ["thx, will do", "Your request has been forwarded to the committee"],
  ["Can't make it, sorry!", "I regret that I am unable to attend."],
])("%j is less formal than %j", (casual, formal) => {
  expect(summaryOf(casual).formality).toBeLessThan(summaryOf(formal).formality);
});

test.each(["Thanks!", "Thank you for reading it.", "I loved working on it.", "I hope your move went well."])(
  "%j is warmer than a plain statement",
  (text) => expect(summaryOf(text).warmth).toBeGreaterThan(summaryOf("I sent it on Monday.").warmth + 0.2),
);
