import { createTestDatabase } from "@sincerely/db/testing";
import { afterAll, expect, it } from "vitest";
import { chatUser } from "../testing";

const { db, close } = await createTestDatabase();
afterAll(close);

async function applicant() {
  const user = await chatUser(db);
  return Object.assign(user, { first: await user.pastePost() });
}

it("offers one question, why this employer, and works the answer in", async () => {
  const user = await applicant();
  expect(user.first.said).toContain("why this employer?");
  await user.say("I have watched small carriers struggle with routing, and I want a friendly tool to fix that.");

  expect((await user.draft()).text).toContain("small carriers struggle with routing");
  expect((await user.draft()).check.problems.filter(({ category }) => category === "fact")).toEqual([]);
  expect((await user.say("another version")).said).not.toContain("why this employer?");
});

it("takes a request after that question for a request", async () => {
  const user = await applicant();
  const { results } = await user.say("Write a connection note with up to 300 characters");
  expect(results).toMatchObject([{ draftKind: "connection-note" }]);
  expect((await user.draft("connection-note")).limit).toEqual({ max: 300, unit: "characters" });
  expect((await user.application()).answers).toEqual({});
});

it("asks who, when and what before a thank-you, and keeps the answers for a follow-up", async () => {
  const user = await applicant();
  expect((await user.say("Write a thank-you note")).said).toContain("Who did you speak with?");
  expect((await user.say("Priya Nair")).said).toContain("When was that?");
  expect((await user.say("on Tuesday")).said).toContain("What did you discuss");
  await user.say("the late deliveries dashboard");

  const { text, subject, check } = await user.draft("thank-you");
  for (const words of ["Priya", "Tuesday", "late deliveries dashboard"]) expect(text).toContain(words);
  expect([subject, check.problems.filter(({ severity }) => severity === "error")]).toEqual([expect.any(String), []]);
  expect((await user.say("Write a follow-up")).results).toMatchObject([{ draftKind: "follow-up" }]);
});

it("does not ask when or what of someone who spoke with nobody", async () => {
  const user = await applicant();
  await user.say("Write a follow-up");
  expect((await user.say("nobody")).results.at(-1)).toMatchObject({ draftKind: "follow-up" });
});

it("answers a form's question from the facts, and asks the user when none answers it", async () => {
  const user = await applicant();
  await user.say('Answer this: "Describe your experience with SQL."');
  expect((await user.say('Answer this: "What is your notice period?"')).said).toContain("What is your answer");
  await user.say("I can start after two weeks' notice.");

  const answers = (await user.application()).drafts.filter(({ kind }) => kind === "answer");
  expect(answers).toMatchObject([
    { question: "Describe your experience with SQL.", text: expect.stringContaining("SQL"), limit: { max: 255 } },
    { question: "What is your notice period?", text: expect.stringContaining("two weeks") },
  ]);
});
