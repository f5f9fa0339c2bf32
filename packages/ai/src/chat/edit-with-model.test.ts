import { createTestDatabase } from "@sincerely/db/testing";
import { scriptedModel } from "@sincerely/models/testing";
import { correctFact } from "@sincerely/workspace";
import { afterAll, expect, it } from "vitest";
import { TYPED_LETTER as LETTER, letterOf, PARAGRAPHS, userWithEdits } from "../testing/edited-letter";

const { db, close } = await createTestDatabase();
afterAll(close);

const REVISE = { call: "reviseDraft", input: {} };
const edited = (text, note = "Done as you asked.") => `<draft>\n${text}\n</draft>\n<note>${note}</note>`;

async function asking(message, ...script) {
  const user = await userWithEdits(db);
  user.model = scriptedModel(...script);
  return { user, ...(await user.say(message)) };
}

it("edits the whole draft in one call, from the user's own words", async () => {
  const [opening, freight, goods, closing] = PARAGRAPHS;
  const target = letterOf([opening, goods, freight, closing]);
  const { user, said } = await asking("'Bellwick' should lead, it's the better story", REVISE, edited(target));
  expect(user.model.calls).toHaveLength(2);
  expect(JSON.stringify(user.model.calls[1].prompt)).toMatch(/<job>.*<facts>.*<plan>.*Biscuit.*it's the better story/);
  expect([said, (await user.draft()).text]).toEqual([
    expect.stringContaining("Done as you asked. That makes 1 change"),
    LETTER,
  ]);
  expect(await user.accept()).toBe(target);
});

it("drops an invented claim after one more try, says so, and keeps the rest", async () => {
  const sound = LETTER.replace("passionate", "serious");
  const invented = sound.replace("26 stores", "260 stores");
  const { user, said } = await asking("make it punchier", REVISE, edited(invented));
  expect(user.model.calls).toHaveLength(3);
  expect(said).toMatch(/^I suggest 1 change.*I dropped one change.*Your facts say/s);
  expect(await user.accept()).toBe(sound);
});

it("takes a corrected figure on the user's word, and replaces the fact once they confirm", async () => {
  const target = LETTER.replace("26 stores", "31 stores");
  const { user, results } = await asking("it was 31 stores, not 26", REVISE, edited(target));
  expect(await user.accept()).toBe(target);
  const facts = async () =>
    (await user.application()).facts.map(({ text }) => text).filter((text) => text.includes("stockouts"));
  expect(await facts()).toEqual([expect.stringContaining("26 stores")]);
  for (const _time of [1, 2]) await correctFact(db, user.userId, user.applicationId, results[0].facts[0]);
  expect(await facts()).toEqual([expect.stringContaining("31 stores")]);
});

it("passes on why the model changed nothing, and never takes its talk for the draft", async () => {
  const { said } = await asking(
    "say I know Kubernetes inside out",
    REVISE,
    edited(LETTER, "Nothing of yours shows that."),
  );
  expect(said).toBe("Nothing of yours shows that. Nothing in your drafts has changed.");
  const { user, results } = await asking("make it punchier", REVISE, "Happy to help! Which part did you mean?");
  expect([results[0].ok, await user.accept()]).toEqual([false, LETTER]);
});

it("gives the outreach writer the recipient and the request, and lets the request vouch for what it says", async () => {
  const message =
    "Subject: Data Analyst\n\nHi Pat Novak,\n\nLuis Ortega referred me. Could we talk?\n\nBest,\nMarisol Quiñones";
  const call = { call: "generateOutreach", input: { recipient: "Pat Novak", instruction: "Keep it warm" } };
  const { user } = await asking("email Pat Novak and say Luis Ortega referred me", call, message, "Here it is.");
  expect(JSON.stringify(user.model.calls[1].prompt)).toMatch(
    /Write to: Pat Novak.*Luis Ortega referred me.*Keep it warm/,
  );
  expect((await user.draft("outreach")).text).toContain("Luis Ortega referred me.");
});

it("takes nothing that the user forbade for evidence", async () => {
  const boast = LETTER.replace("Thank you", "I managed 50 engineers at Google. Thank you");
  const { user } = await asking(
    "Make it stronger, but don't claim that I managed 50 engineers at Google",
    REVISE,
    edited(boast),
  );
  expect(await user.accept()).toBe(LETTER);
});

it("lets a new version of one draft overwrite no other", async () => {
  const user = await userWithEdits(db);
  await user.say("Write an outreach message");
  user.model = scriptedModel({ call: "generateCoverLetter", input: {} }, "Done.");
  expect((await user.say("give me another version of the outreach message")).results).toMatchObject([
    { code: "edited" },
  ]);
});
