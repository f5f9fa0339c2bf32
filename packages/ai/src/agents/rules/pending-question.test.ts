import { expect, it } from "vitest";
import { movesFor } from "./plan";

const draft = { id: "d1", kind: "cover-letter", text: "word ".repeat(205) };
const situation = { application: {}, draft, facts: [], hasResume: true, asked: { topic: "why", kind: "cover-letter" } };
const firstCall = (message) => movesFor(message, situation)[0].call;

it.each([
  ["it's a bit too long, I would like it shorter", "reviseDraft"],
  ["I'd like it to be a little less formal please", "reviseDraft"],
  ["this is too stiff for a small family business", "reviseDraft"],
  ["cut the bit about Excel out of the second paragraph", "reviseDraft"],
  ["mention my forklift licence in the second paragraph", "reviseDraft"],
  ["drop the part about their mission", "reviseDraft"],
  ["I need a message to the recruiter as well", "generateOutreach"],
  ["That looks great, thank you so much for this", "updateWritingStyle"],
])("follows the request %j while a question is open", (message, call) => expect(firstCall(message)).toBe(call));

it.each([
  "hmm",
  "yes",
  "I don't like the opening",
  "why do you need that",
  "go back to the previous version of the letter",
  "send it to them for me when you are done",
  "the company is actually called Olive and Ash Limited",
])("does not keep %j as a reason", (message) => expect(firstCall(message)).not.toBe("saveAnswer"));

it.each(["can we skip this", "not sure yet, skip that for now", "I don't really have a reason to be honest"])(
  "takes %j as declining",
  (message) => expect(movesFor(message, situation)).toEqual([{ call: "saveAnswer", input: { topic: "why" } }]),
);

it.each([
  "I like their casual culture",
  "the shorter commute",
  "good pay",
  "Always wanted to work with animals",
  "Use their app every day and love it",
  "Get to work outdoors",
  "I want this job since it is close to home",
  "I'd like to work somewhere less formal than a bank",
])("keeps %j as the reason", (message) => expect(firstCall(message)).toBe("saveAnswer"));
