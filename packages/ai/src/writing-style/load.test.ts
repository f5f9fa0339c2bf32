import { NEUTRAL_STYLE } from "@sincerely/core";
import { createTestDatabase, createTestUser } from "@sincerely/db/testing";
import { measureStyle } from "@sincerely/prose";
import { TECHNICAL_SAMPLE } from "@sincerely/prose/testing";
import { afterAll, expect, test } from "vitest";
import { learnFromSample } from "./learn-from-sample";
import { loadWritingStyle } from "./load";
import { tuneWritingStyle } from "./tune";

const { db, close } = await createTestDatabase();
afterAll(close);

test("gives a user's own fingerprint, and null to anyone else", async () => {
  const [taught, other] = [await createTestUser(db), await createTestUser(db)];
  const measurement = measureStyle(TECHNICAL_SAMPLE);
  await learnFromSample(db, taught, measurement);
  expect(await loadWritingStyle(db, taught)).toMatchObject({ descriptors: measurement.summary, sampleCount: 1 });
  expect(await loadWritingStyle(db, other)).toBeNull();
});

test("an override alone is a fingerprint, until it is cleared", async () => {
  const userId = await createTestUser(db);
  await tuneWritingStyle(db, userId, { overrides: { warmth: 1 } });
  expect(await loadWritingStyle(db, userId)).toMatchObject({ descriptors: { ...NEUTRAL_STYLE, warmth: 1 } });
  await tuneWritingStyle(db, userId, { overrides: { warmth: null } });
  expect(await loadWritingStyle(db, userId)).toBeNull();
});
