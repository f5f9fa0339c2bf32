import { composer } from "@sincerely/composer";
import { parseJob } from "@sincerely/documents";
import { countWords } from "@sincerely/prose";
import { isUnderstood, understandAsk } from "@sincerely/revise";
import { expect, it } from "vitest";
import { reviseText } from "./revise-text";

it.each([
  ["shorter", 160],
  ["too long, fit 170 words", 170],
  ["keep it under 170 words", 170],
  ["make it 30 words shorter", 170],
  ["cut 20 words", 180],
  ["shorten it by about 50 words", 150],
  ["cut it from 200 words to 120 words", 120],
  ["cut it in half", 100],
  ["make it at least 150 words", undefined],
  ["make it 50 words longer", undefined],
  ["don't make it shorter, just warmer", undefined],
])("reads %j, of 200 words, as at most %s", (ask, max) => {
  expect(understandAsk(ask, "word ".repeat(200)).changes.find(({ type }) => type === "fit")?.limit.max).toBe(max);
});

it.each([
  "I cut waste by 12%. It was hard.",
  "I led a team and cut costs by half.",
  "Don't remove the part about Excel",
])("finds no change in %j", (message) => expect(isUnderstood(understandAsk(message, "A letter."))).toBe(false));

const request = {
  kind: "cover-letter",
  resume: null,
  job: parseJob("Head Baker\nOrchard Loaf is hiring a Head Baker."),
};
const LETTER = `Dear Sam,

I am applying for the Head Baker role. Good bread is its own reward, as people often say. Mornings matter.

I would welcome the chance to talk. I do not mind which day it is.

Sincerely,
Ana`;
const revised = (ask, writer = composer) => reviseText(writer, request, LETTER, { ask });

it("changes only the part that is named", async () => {
  const { text } = await revised("make the last paragraph less formal");
  expect(text).toBe(LETTER.replace("I would welcome the chance", "I'd be happy").replace("do not", "don't"));
  await expect(revised("shorten the part about golf")).rejects.toThrow("could not find that part");
});

it("cuts round what is to be kept", async () => {
  expect((await revised("shorter")).text).not.toContain("reward");
  const { text } = await revised("shorter, but keep the part about the reward");
  expect([text.includes("reward"), countWords(text) < countWords(LETTER)]).toEqual([true, true]);
});

it.each([
  ["less formal, and mention that I can start in May", 'I left out "mention that I can start in May"'],
  ["drop the part about golf and make it less formal", 'nothing to drop for "golf"'],
  ["fit 400 words", "fits 400 already"],
])("says what it did not do of %j", async (ask, notice) => {
  expect((await revised(ask)).notices).toEqual([expect.stringContaining(notice)]);
});

it("gives a model the part of a request that rules cannot follow", async () => {
  const messages = [];
  const patch = async (_brief, { problems }) => {
    messages.push(...problems.map(({ message }) => message));
    return { action: "decline" };
  };
  await revised("drop the part about mornings and add that I can start in May", { patch, judge: async () => ({}) });
  expect(messages).toContain("You asked: add that I can start in May");
});
