import { createTestDatabase, createTestUser } from "@sincerely/db/testing";
import { measureStyle } from "@sincerely/prose";
import { FORMAL_SAMPLE } from "@sincerely/prose/testing";
import { afterAll, expect, test } from "vitest";
import { learnFromApproval } from "./learn-from-approval";
import { learnFromSample } from "./learn-from-sample";
import { viewWritingStyle } from "./load";
import { resetWritingStyle, tuneWritingStyle } from "./tune";

const { db, close } = await createTestDatabase();
afterAll(close);

test("a nudge starts from what was learned, survives more learning and can be cleared", async () => {
  const userId = await createTestUser(db);
  const teach = (words: number) => learnFromSample(db, userId, { ...measureStyle(FORMAL_SAMPLE), words });
  await teach(60);
  await tuneWritingStyle(db, userId, { nudge: "more-concise" });
  expect(await teach(70)).toMatchObject({
    descriptors: { avgSentenceLen: "medium" },
    learned: { avgSentenceLen: "long" },
  });
  const cleared = await tuneWritingStyle(db, userId, { overrides: { avgSentenceLen: null } });
  expect(cleared.descriptors).toEqual(cleared.learned);
});

test("nudges made at once add up, and other overrides stay", async () => {
  const userId = await createTestUser(db);
  await tuneWritingStyle(db, userId, { overrides: { usesMetrics: false } });
  await Promise.all([1, 2, 3].map(() => tuneWritingStyle(db, userId, { nudge: "less-formal" })));
  const { overrides } = await tuneWritingStyle(db, userId, { overrides: { usesMetrics: undefined } });
  expect(overrides).toEqual({ usesMetrics: false, formality: 0.15 });
});

test("a reset forgets everything of one user, so a text can count again", async () => {
  const [userId, other] = [await createTestUser(db), await createTestUser(db)];
  const approve = (id: string) => learnFromApproval(db, id, { text: FORMAL_SAMPLE });
  const blank = await viewWritingStyle(db, userId);
  await Promise.all([approve(userId), approve(other), tuneWritingStyle(db, userId, { nudge: "more-warm" })]);
  await resetWritingStyle(db, userId);
  expect(await viewWritingStyle(db, userId)).toEqual(blank);
  expect(await approve(userId)).toMatchObject({ counted: true, sampleCount: 1 });
  expect(await approve(other)).toMatchObject({ counted: false, sampleCount: 1 });
});
