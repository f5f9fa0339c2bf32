import { describe, expect, it } from "vitest";
import { facingReader, ownSentences } from "./own-words";

describe("ownSentences", () => {
  it.each([
    ["because i like the work . it suits me", "I like the work. It suits me."],
    ["We cut the waste. Took about a year", "We cut the waste. Took about a year."],
    ["The loaf sells out by ten haha 🥹", "The loaf sells out by ten."],
  ])("finishes %s and adds no word", (typed, text) => {
    expect(ownSentences(typed)).toEqual({ text, opensWhole: true, asides: [], doubtful: [] });
  });

  it("knows a phrase from a sentence", () => {
    expect(ownSentences("A good pension and a team that stays").opensWhole).toBe(false);
  });

  it("gives back what was said to the assistant, and leaves it out", () => {
    const aside = "Please don't mention her name in the letter.";
    expect(ownSentences(`I sat with her every night. ${aside}`)).toMatchObject({
      text: "I sat with her every night.",
      asides: [aside],
    });
    expect(ownSentences(aside)).toMatchObject({ text: aside, doubtful: [aside] });
  });

  it.each([
    "Because you treated my mother, I want to work here.",
    "I led project X at HAHA Ltd.",
    "A flood. We moved.",
  ])("leaves alone %s", (typed) => expect(ownSentences(typed).text).toBe(typed));
});

describe("facingReader", () => {
  it("turns the employer to the reader", () => {
    expect(facingReader("They're local and I like their bread.")).toEqual({
      text: "You're local and I like your bread.",
      isUnsure: false,
    });
  });

  it.each([
    "I placed three siblings there. They're still together.",
    "They treat apprentices and their families well.",
    "My family gets their care at the hospital.",
  ])("turns none where one could mean someone else: %s", (text) => {
    expect(facingReader(text)).toEqual({ text, isUnsure: true });
  });
});
