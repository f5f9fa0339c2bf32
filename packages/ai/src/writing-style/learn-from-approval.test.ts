import type { Origin } from "@sincerely/core";
import { createTestDatabase, createTestUser } from "@sincerely/db/testing";
import { scriptedModel } from "@sincerely/models/testing";
import { measureStyle } from "@sincerely/prose";
import { CASUAL_SAMPLE, FORMAL_SAMPLE } from "@sincerely/prose/testing";
import { afterAll, expect, test } from "vitest";
import { storeDraft } from "../testing/store-draft";
import { learnFromApproval } from "./learn-from-approval";
import { learnFromSample } from "./learn-from-sample";
import { viewWritingStyle } from "./load";

const { db, close } = await createTestDatabase();
afterAll(close);

async function casualUserAfterFormalDrafts(drafts: number, origin: Origin) {
  const userId = await createTestUser(db);
  const before = await learnFromSample(db, userId, measureStyle(CASUAL_SAMPLE));
  for (let number = 0; number < drafts; number++) {
    const { id } = await storeDraft(db, userId, `${FORMAL_SAMPLE}\nRef ${number}`, origin);
    await learnFromApproval(db, userId, { draftId: id });
  }
  return { before, after: await viewWritingStyle(db, userId) };
}

test("twenty untouched drafts leave a taught style standing, and add no confidence", async () => {
  const { before, after } = await casualUserAfterFormalDrafts(20, "writer");
  expect(after).toMatchObject({ sampleCount: 21, learned: { avgSentenceLen: "short" } });
  expect(after.learned?.formality).toBeLessThan(0.4);
  expect(after.confidence).toBeLessThanOrEqual(before.confidence);
});

test("drafts that the user typed change it", async () => {
  const { after } = await casualUserAfterFormalDrafts(2, "typed");
  expect(after.learned?.avgSentenceLen).toBe("long");
  expect(after.learned?.formality).toBeGreaterThan(0.6);
});

test("a stored draft goes to the model once, and a given text never", async () => {
  const userId = await createTestUser(db);
  const model = scriptedModel(JSON.stringify({ formality: 1, warmth: 1, jargonLevel: "low" }));
  const { id: draftId } = await storeDraft(db, userId, FORMAL_SAMPLE);
  for (const input of [{ text: CASUAL_SAMPLE }, { draftId, text: CASUAL_SAMPLE }, { draftId }]) {
    await learnFromApproval(db, userId, input, { model });
  }
  expect(model.calls).toHaveLength(1);
  expect(JSON.stringify(model.calls)).toContain("quarterly statements");
  expect(JSON.stringify(model.calls)).not.toContain("lunch");
});

test("another user's draft is not found", async () => {
  const { id: draftId } = await storeDraft(db, await createTestUser(db), FORMAL_SAMPLE);
  expect(await learnFromApproval(db, await createTestUser(db), { draftId })).toMatchObject({
    ok: false,
    error: expect.stringContaining("not found"),
  });
});

test("a text that shows no style is not counted", async () => {
  const result = await learnFromApproval(db, await createTestUser(db), { text: "Dear Sam," });
  expect(result).toMatchObject({ ok: true, counted: false, descriptors: null });
});
