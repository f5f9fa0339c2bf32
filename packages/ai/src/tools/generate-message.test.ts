import { createTestDatabase } from "@sincerely/db/testing";
import { scriptedModel } from "@sincerely/models/testing";
import { changeApplication } from "@sincerely/workspace";
import { afterAll, expect, it } from "vitest";
import { chatUser } from "../testing";

const { db, close } = await createTestDatabase();
afterAll(close);

async function applicant() {
  const user = await chatUser(db);
  await user.pastePost();
  return user;
}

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

async function afterFollowUp() {
  const user = await applicant();
  for (const text of ["Write a follow-up", "Maria Chen", "last Tuesday", "the routing project"]) await user.say(text);
  return user;
}
const errorsIn = ({ check }) => check.problems.filter(({ severity }) => severity === "error");

it("gives each draft its own recipient, day and topic, and asks only what is missing", async () => {
  const user = await afterFollowUp();
  const { said } = await user.say("Write a thank-you note to David Okoro for the interview yesterday");
  expect(said).toContain("What did you discuss");
  await user.say("the warehouse forecast");

  for (const _version of [1, 2]) {
    const note = await user.draft("thank-you");
    expect(note.text).toMatch(/^.*David/);
    for (const words of ["yesterday", "warehouse forecast"]) expect(note.text).toContain(words);
    expect(note.text).not.toMatch(/Maria|Tuesday|routing project/);
    expect(errorsIn(note)).toEqual([]);
    await user.say("Another version", { draftId: note.id });
  }
  expect(errorsIn(await user.draft("follow-up"))).toEqual([]);
  expect((await user.application()).answers).toMatchObject({ who: "Maria Chen", when: "last Tuesday" });
});

it.each([
  ["Write a thank-you note for the interview yesterday", "Who did you speak with?"],
  ["write a thank-you note to david okoro", "When did you speak with David Okoro?"],
  ["Write a thank-you note to David Okoro", "When did you speak with David Okoro?"],
  ["Write a thank-you note to Maria", "Here is your thank-you note"],
])("answers %j with %j", async (message, reply) => {
  expect((await (await afterFollowUp()).say(message)).said).toContain(reply);
});

it("still follows the application's answers when a program changes them", async () => {
  const user = await afterFollowUp();
  await changeApplication(db, user.userId, user.applicationId, { answers: { who: "Sam Ito" } });
  await user.say("Write a follow-up");
  expect((await user.draft("follow-up")).text).toMatch(/^.*Sam/);
});

it.each([
  ["outreach", "Write an outreach message to Sam Ito"],
  ["connection-note", "Write a connection note for Sam Ito at Nimbrel Logistics"],
])("greets the person whom an %s is for", async (kind, message) => {
  const user = await afterFollowUp();
  await user.say(message);
  const draft = await user.draft(kind);
  expect(draft.text).toMatch(/^\w+ Sam/);
  expect(errorsIn(draft)).toEqual([]);
});

it("takes from a model only what the user's message holds", async () => {
  const user = await afterFollowUp();
  const input = { kind: "thank-you", recipient: "David Okoro", when: "on Friday", topic: "my promotion" };
  user.model = scriptedModel({ call: "generateMessage", input }, "When was it?");
  const [{ asks }] = (await user.say("pls thank david okoro for me")).results;
  expect(asks.topic).toBe("when");
  expect(asks.contact).toEqual({ who: "David Okoro" });
});
