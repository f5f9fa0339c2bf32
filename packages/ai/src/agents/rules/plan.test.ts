import { describe, expect, it } from "vitest";
import { isApproval } from "../../intents/approval";
import { movesFor } from "./plan";
import { SAYINGS } from "./sayings";

const draft = { id: "d1", kind: "cover-letter", text: "word ".repeat(205) };
const withDraft = { application: {}, draft, facts: [], hasResume: true };
const calls = (message, situation = withDraft) => movesFor(message, situation).map((step) => step.call);

describe("movesFor", () => {
  it.each([
    ["Write a cover letter", ["generateCoverLetter"]],
    ["can you draft me a letter please", ["generateCoverLetter"]],
    ["Another version", ["generateCoverLetter"]],
    ["write a message to the recruiter", ["generateOutreach"]],
    ["I'd like an outreach note too", ["generateOutreach"]],
    ["Looks good, thanks!", ["updateWritingStyle"]],
    ["Looks good. Now write an outreach message", ["updateWritingStyle", "generateOutreach"]],
    ["address it to Dr. Okoye", ["correctJob", "generateCoverLetter"]],
    ["The outreach looks good", ["updateWritingStyle"]],
    ["I like the letter", ["updateWritingStyle"]],
    ["write a LinkedIn message", ["generateOutreach"]],
    ["make it shorter", ["reviseDraft"]],
    ["less formal", ["reviseDraft"]],
    ["I want the letter less formal", ["reviseDraft"]],
    ["fit 250 words", ["reviseDraft"]],
    ["drop the part about Excel", ["reviseDraft"]],
    ["make it sound like me", ["reviseDraft"]],
    ["get it ready", ["reviseDraft"]],
    ["rephrase the second paragraph", ["reviseDraft"]],
    ["always be less formal", ["savePreferences", "reviseDraft"]],
    ["I was approved for a work visa", ["saveFact"]],
    ["I also speak Portuguese", ["saveFact"]],
    ["I was a trim carpenter", ["saveFact"]],
  ])("understands %j", (message, expected) => expect(calls(message)).toEqual(expected));

  it("rewrites the draft that is on the canvas", () => {
    expect(calls("try again", { ...withDraft, draft: { ...draft, kind: "outreach" } })).toEqual(["generateOutreach"]);
  });

  it.each([
    ["The company is St. Mary's Hospital.", { company: "St. Mary's Hospital" }],
    ["the role is Head Chef and the company is Olive & Ash", { role: "Head Chef", company: "Olive & Ash" }],
    ["Remember that I hold a forklift licence", { text: "I hold a forklift licence" }],
    ["Always be less formal and warmer", { nudges: ["less-formal", "more-warm"] }],
    ["My letters are always too casual", { nudges: ["more-formal"] }],
    ["always keep letters under 250 words", { letterWords: 250 }],
    ['Never say "passionate" or “team player”', { neverUse: ["passionate", "team player"] }],
    ["don't use bullets", { nudges: ["fewer-bullets"] }],
    ["don’t be so formal", { nudges: ["less-formal"] }],
    ["I do not want it to sound casual", { nudges: ["more-formal"] }],
    ["shorter sentences", { nudges: ["more-concise"] }],
    ["can you address it to Dana Reyes?", { recipient: "Dana Reyes" }],
    ["mention that I speak Spanish", { text: "I speak Spanish" }],
    ["don't use the word synergy", { neverUse: ["synergy"] }],
  ])("takes the details from %j", (message, input) =>
    expect(movesFor(message, { ...withDraft, draft: null })[0].input).toEqual(input),
  );

  it.each([
    ["send it to them", SAYINGS.neverSends],
    ["https://jobs.example.com/1234", SAYINGS.link],
    ["make it longer", SAYINGS.longer],
    ["go back to the previous version", SAYINGS.undo],
    ["don't write a cover letter", SAYINGS.abilities],
    ["the company is wrong", `${SAYINGS.notUnderstood} ${SAYINGS.abilities}`],
    ["I'm confused", `${SAYINGS.notUnderstood} ${SAYINGS.abilities}`],
    ["what's the weather like?", `${SAYINGS.notUnderstood} ${SAYINGS.abilities}`],
  ])("answers %j in words", (message, say) => expect(movesFor(message, withDraft)).toEqual([{ say }]));
});

describe("isApproval", () => {
  it.each([
    "looks good",
    "That’s perfect",
    "Perfect!",
    "approve",
    "LGTM",
    "I love it",
    "nice",
    "looks good, no changes",
    "this works, thanks",
  ])("accepts %j", (message) => expect(isApproval(message)).toBe(true));

  it.each([
    "does it look good?",
    "looks good but make it shorter",
    "it doesn’t look good",
    "don't approve",
    "I'd like it more formal",
    "Great Western Railway",
    `We need someone whose work looks good ${"and more ".repeat(10)}`,
  ])("refuses %j", (message) => expect(isApproval(message)).toBe(false));
});
