import { describe, expect, it } from "vitest";
import { describeQuestion, findSameQuestion, lastOfSame } from ".";

const levelOf = async (a, b) => (await findSameQuestion(a, [b]))?.level ?? null;

describe("findSameQuestion", () => {
  it.each([
    ["What are your salary expectations?", "Desired salary*"],
    ["What is your notice period?", "3. How much notice do you need to give? (max 50 words)"],
    ["Are you authorised to work in the UK?", "Do you have the right to work in the United Kingdom?"],
    ["How many years of Python experience do you have?", "How long have you been using Python?"],
    ["Which cheese do you like best?", "which cheese do you like best"],
  ])("is sure of %s and %s", async (a, b) => {
    expect([await levelOf(a, b), await levelOf(b, a)]).toEqual(["sure", "sure"]);
  });

  it.each([
    ["What is your current salary?", "What is your expected salary?"],
    ["Are you authorised to work in the UK?", "Do you need sponsorship to work in the UK?"],
    ["Do you need sponsorship?", "Can you work without sponsorship?"],
    ["Are you authorised to work in the UK?", "Are you authorized to work in the US?"],
    ["Years of experience with Python", "Years of experience with Java"],
    ["Describe your experience with wound care.", "Describe your experience with beekeeping."],
    ["Do you know C++?", "Do you know C#?"],
    ["Are you at least 18?", "Are you at least 21?"],
    ["Are you over 18?", "Are you under 18?"],
    ["Expected salary in GBP", "Expected salary in USD"],
    ["Tell us about a time you failed.", "Tell us about a time you led."],
    ["Why do you want to work here?", "Why do you want to work here?"],
    ["How did you hear about {company}?", "How did you hear about {company}?"],
    ["???", "!!!"],
  ])("never offers %s for %s", async (a, b) => {
    expect([await levelOf(a, b), await levelOf(b, a)]).toEqual([null, null]);
  });

  it.each([
    ["Are you authorised to work in the UK?", "Are you legally authorised to work?"],
    ["Why should we hire you?", "Why should we hire you?"],
  ])("only asks about %s and %s", async (a, b) => {
    expect(await levelOf(a, b)).toBe("perhaps");
  });

  it("does not take the answer to one half of a question for its answer", async () => {
    expect(await levelOf("What is your notice period and expected salary?", "What is your notice period?")).not.toBe(
      "sure",
    );
  });

  it("holds the sentence model to the names, however alike it finds two questions", async () => {
    const allAlike = async () => Array(384).fill(384 ** -0.5);
    expect(await findSameQuestion("Can you move to Leeds?", ["Can you move to York?"], allAlike)).toBeNull();
  });
});

it("finds the last of the questions that ask the same", () => {
  const questions = ["Notice period", "What is your current salary?", "What is your notice period?", "Expected salary"];
  expect(lastOfSame(questions)).toEqual([2, 1, 2, 3]);
});

it("knows whose answer goes out of date", () => {
  expect(describeQuestion("When can you start?")).toEqual({ holds: "dated", isClosed: false });
  expect(describeQuestion("Can you drive?")).toEqual({ holds: "any", isClosed: true });
});
