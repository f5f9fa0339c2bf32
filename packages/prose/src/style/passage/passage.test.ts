import { expect, test } from "vitest";
import { readPassage } from "./passage";

const sentencesOf = (text: string) => readPassage(text).sentences.map((sentence) => sentence.text);

test("a letterhead, a greeting and a signature are not sentences", () => {
  const letter =
    "Jo Reyes\n12 High Street\n\nDear Dr. Cho,\n\nI can start now.\n\nKind regards,\nJo Reyes\nWard Sister";
  expect(sentencesOf(letter)).toEqual(["I can start now."]);
  expect(readPassage(letter).courtesies).toEqual(["dear dr. cho,", "kind regards,"]);
});

test("a greeting that runs on is a sentence", () => {
  expect(sentencesOf("Hi Sam, can you call?")).toEqual(["Hi Sam, can you call?"]);
  expect(sentencesOf("Hi Sam, I got it.")).toEqual(["Hi Sam, I got it."]);
});

test("prose after a signature is read again", () => {
  expect(sentencesOf("It is done.\nThanks,\nJo\n\nHi Al,\nsee you there")).toEqual(["It is done.", "see you there"]);
});

test("headers, quoted replies and links are left out", () => {
  const mail = "Subject: Plans\nSee https://example.com/a. It works.\n\nOn Monday, Sam wrote:\n> Does it work?";
  expect(readPassage(mail).sentences.map(({ words }) => words)).toEqual([["See"], ["It", "works."]]);
});

test("wrapped lines are joined, in a list item too", () => {
  const start = "I ran the night shift on a busy surgical ward for three years and";
  expect(readPassage(`${start}\nloved it.\n• ${start}\n  trained others\n2) Won`).sentences).toMatchObject([
    { text: `${start} loved it.`, inList: false },
    { text: `${start} trained others`, inList: true },
    { text: "Won", inList: true },
  ]);
});

test("without full stops, each line is a sentence", () => {
  const lines = ["been working nights on the surgical ward for about three years now", "still love it"];
  expect(sentencesOf(lines.join("\n"))).toEqual(lines);
});
