import { createTestDatabase } from "@sincerely/db/testing";
import { scriptedModel } from "@sincerely/models/testing";
import { afterAll, expect, it } from "vitest";
import { chatUser } from "../testing";
import { resetWritingStyle, tuneWritingStyle } from "../writing-style";

const { db, close } = await createTestDatabase();
afterAll(close);

const letter = (body) => `Dear Dana Whitlock,\n\n${body}\n\nSincerely,\nMarisol Quiñones`;
const TRUE = letter("I found $1.2M in duplicate carrier invoices.");
const UNTRUE = letter("I found $9M in duplicate carrier invoices.");

async function write(overrides, ...script) {
  const user = await chatUser(db, { model: script.length > 0 ? scriptedModel(...script) : null });
  await tuneWritingStyle(db, user.userId, { overrides: overrides ?? { formality: 0 } });
  if (!overrides) await resetWritingStyle(db, user.userId);
  const [, result] = (await user.pastePost()).results;
  return { user, result, prompts: user.model?.calls.map(({ prompt }) => prompt.at(-1).content[0].text) };
}

it("adds the guidance, and nothing else, to the brief and the result", async () => {
  const plain = await write(null, TRUE);
  const styled = await write({ formality: 0.1 }, TRUE);

  expect(plain.result).not.toHaveProperty("styleGuidance");
  expect(styled.result).toEqual({ ...plain.result, draftId: styled.result.draftId, styleGuidance: expect.any(String) });
  expect(styled.prompts[0]).not.toBe(plain.prompts[0]);
  expect(styled.prompts[0].replace(`${styled.result.styleGuidance}\n`, "")).toBe(plain.prompts[0]);
});

it("has the built-in writer follow the style", async () => {
  const bulleted = await write({ structurePref: "bullet" });
  const flowing = await write({ structurePref: "paragraph" });
  expect((await bulleted.user.draft()).text).toMatch(/^[-•] /m);
  expect((await flowing.user.draft()).text).not.toMatch(/^[-•] /m);
});

it("never passes an invented figure in silence, whatever the style", async () => {
  const { result, user } = await write({ usesMetrics: true }, UNTRUE);
  const { text, check } = await user.draft();
  expect(text.includes("$9M")).toBe(result.errors > 0);
  expect(check.problems).toHaveLength(result.errors + result.warnings);
});

it("stores nothing when the model fails", async () => {
  const { result, user } = await write(null, " ");
  expect(result).toMatchObject({ ok: false, error: expect.stringContaining("empty") });
  expect(await user.draft()).toBeUndefined();
});
