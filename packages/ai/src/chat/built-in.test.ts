import { findPreferences, listNotes } from "@sincerely/db";
import { createTestDatabase } from "@sincerely/db/testing";
import { exportData, importData } from "@sincerely/workspace";
import { afterAll, expect, it } from "vitest";
import { chatUser } from "../testing";
import { TYPED_LETTER as LETTER, userWithEdits } from "../testing/edited-letter";
import { loadWritingStyle } from "../writing-style";

const { db, close } = await createTestDatabase();
afterAll(close);

it.each([
  ["does it say how much it pays", "$82,000 - $98,000"],
  ["what am I missing", "Kubernetes"],
  ["am I a good fit?", "Advanced SQL"],
  ["what are the benefits", "401(k)"],
  ["when is the deadline", "can't find a deadline"],
  ["how long is it", "87 words"],
  ["what can you do", "shorter or longer"],
  ["send it to them", "never send"],
  ["https://jobs.example.com/1234", "don't open links"],
])("answers %j, with the question still open", async (message, answer) => {
  const user = await userWithEdits(db);
  expect(await user.say(message)).toMatchObject({ results: [], said: expect.stringContaining(answer) });
  await user.say("I want to join you because my family has driven trucks for three generations");
  expect(await user.accept()).toContain("three generations");
});

it("acts on the draft that a request names, and else on the open one", async () => {
  const user = await userWithEdits(db);
  const { draftId } = (await user.say("Write an outreach message")).results[0];
  const kindOf = async (message) => (await user.say(message, { draftId })).results[0].draftKind;
  expect([await kindOf("make the cover letter shorter"), await kindOf("make it shorter")]).toEqual([
    "cover-letter",
    "outreach",
  ]);
});

it("keeps a request about one draft out of the settings", async () => {
  const user = await userWithEdits(db);
  const settings = async () => [await findPreferences(db, user.userId), await loadWritingStyle(db, user.userId)];
  const before = await settings();
  for (const message of [
    "less formal",
    "under 80 words",
    "write an outreach message and make it warmer",
    "lose the word clean",
    "for this letter don't use the word passionate",
  ])
    expect((await user.say(message)).results.map(({ kind }) => kind)).not.toContain("savePreferences");
  expect(await settings()).toEqual(before);
  await user.say("never say passionate");
  expect((await settings())[0].neverUse).toEqual(["passionate"]);
});

it("puts a corrected name into an edited letter as a change to accept", async () => {
  const user = await userWithEdits(db);
  await user.say("The company is Nimbrel Freight");
  await user.say("Address it to Priya Nair");
  expect((await user.draft()).text).toBe(LETTER);
  expect(await user.accept()).toBe(
    LETTER.replace("Nimbrel Logistics", "Nimbrel Freight").replace("Dana Whitlock", "Priya Nair"),
  );
});

it("offers what could be done with a bare fact, does it on a button, and keeps the buttons in the data file", async () => {
  const user = await userWithEdits(db);
  const { choices } = await user.say("I also speak Portuguese");
  expect([await user.accept(), await listNotes(db, user.userId)]).toEqual([LETTER, []]);
  await user.say(choices.find((label) => label.startsWith("Add")));
  expect(await user.accept()).toContain("I also speak Portuguese.");

  const other = await chatUser(db, { resume: null });
  await importData(db, other.userId, Buffer.from(JSON.stringify(await exportData(db, user.userId))));
  expect(JSON.stringify(await exportData(db, other.userId))).toContain('"data-choices"');
});

it("does a request that comes in place of an answer, and takes the answer later", async () => {
  const user = await userWithEdits(db);
  await user.say("Write a thank-you note");
  expect((await user.say("what does it pay?")).results).toEqual([]);
  expect((await user.say("Priya Nair")).said).toContain("When was that?");
});

it("never writes over an edited letter for a negation, a question or a bare retry", async () => {
  const user = await userWithEdits(db);
  for (const message of ["don't write another version", "why did you write another version?", "try again"])
    await user.say(message);
  expect((await user.draft()).text).toBe(LETTER);
  await user.say("Another version");
  expect((await user.draft()).generations).toBe(2);
});

it("keeps two additions on offer, and says that an approval leaves them out", async () => {
  const user = await userWithEdits(db);
  for (const message of ["Say that I can start in May", "Say that I have a driving licence"]) await user.say(message);
  expect((await user.say("looks good")).said).toContain("not in the text that you approved");
  expect(await user.accept()).toContain("I can start in May. I have a driving licence. Thank you");
});

it("refuses a sample while a story is wanted, and a length that no letter can have", async () => {
  const user = await userWithEdits(db);
  await user.say("Skip");
  const sample =
    "Write like this: Last spring I took over the night shift at our depot. We were behind every day, so I changed the rota and we caught up.";
  await expect(user.say(sample)).rejects.toMatchObject({ code: "writing-sample" });
  expect((await user.say("always keep my letters under 30 words")).said).toContain("out of range");
});
