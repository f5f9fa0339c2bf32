import { isStillLearning } from "@sincerely/core";
import { createTestDatabase, createTestUser } from "@sincerely/db/testing";
import { measureStyle } from "@sincerely/prose";
import { CASUAL_SAMPLE, FORMAL_SAMPLE } from "@sincerely/prose/testing";
import { afterAll, expect, test } from "vitest";
import { learnFromSample } from "./learn-from-sample";
import { loadWritingStyle, viewWritingStyle } from "./load";

const { db, close } = await createTestDatabase();
afterAll(close);

async function taught(...samples: string[]) {
  const userId = await createTestUser(db);
  for (const [index, sample] of samples.entries()) {
    // The same numbers would count once.
    const measurement = measureStyle(sample);
    await learnFromSample(db, userId, { ...measurement, words: measurement.words + index });
  }
  return viewWritingStyle(db, userId);
}

test("confidence grows with the amount of writing, and more when it agrees", async () => {
  const steady = await taught(...Array(6).fill(FORMAL_SAMPLE));
  const longerButMixed = await taught(...Array(4).fill([CASUAL_SAMPLE, FORMAL_SAMPLE]).flat());
  expect(isStillLearning(await taught(FORMAL_SAMPLE))).toBe(true);
  expect(isStillLearning(steady)).toBe(false);
  expect(longerButMixed.confidence).toBeLessThan(steady.confidence);
});

test("a friendly note does not take the figures out of later letters", async () => {
  expect((await taught(CASUAL_SAMPLE)).descriptors).toMatchObject({ avgSentenceLen: "short", usesMetrics: true });
});

test.each([
  ["sample-too-short", measureStyle("Thanks, see you on Monday.")],
  [
    "sample-not-english",
    measureStyle("Ich arbeite seit vielen Jahren in der Pflege und bewerbe mich gern. ".repeat(5)),
  ],
  ["sample-not-english", measureStyle("我在医院工作了很多年。我很想加入你们的团队。")],
  ["sample-shows-nothing", { ...measureStyle(""), words: 100 }],
])("%s is refused and changes nothing", async (code, measurement) => {
  const userId = await createTestUser(db);
  await expect(learnFromSample(db, userId, measurement)).rejects.toMatchObject({ code });
  expect(await loadWritingStyle(db, userId)).toBeNull();
});
