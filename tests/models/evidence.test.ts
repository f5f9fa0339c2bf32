import { checkDraft, readMeaning } from "@sincerely/checks";
import { findReadingModels, localReading } from "@sincerely/models";
import { pullModel, requireModel } from "@sincerely/models/downloads";
import { afterAll, beforeAll, expect, it } from "vitest";
import { contextWith } from "../../packages/checks/src/testing/context";
import { LABELLED } from "../quality/labelled";
import { scoreRequirements } from "../quality/requirements";
import { scoreWholeLetters } from "../quality/whole-letters";
import { MODEL_CACHE } from "./model-cache";

beforeAll(async () => {
  await pullModel(MODEL_CACHE, requireModel("reading"));
});
afterAll(() => localReading(MODEL_CACHE).stop());

it.each([
  ["I increased picking errors.", true],
  ["I am a veteran.", true],
  ["My returns handbook won an award.", true],
  ["I rescued a driver from a flood.", true],
  ["Mistakes in picking fell once I brought in scanners.", false],
  ["I look after the overnight crew.", false],
])("%s is doubted: %s", async (text, isDoubted) => {
  const context = contextWith();
  const verdicts = await readMeaning(text, context, { models: await findReadingModels(MODEL_CACHE) });
  const { problems, meaning } = checkDraft(text, { ...context, verdicts });
  expect(meaning).toEqual({ by: "models", unread: 0 });
  expect(problems.some(({ severity, nearestFact }) => severity === "warning" && nearestFact)).toBe(isDoubted);
});

// Bounds and not exact floors, since another processor rounds a few chances the other way.
it("holds its scores on the labelled letters and requirements", async () => {
  const models = await findReadingModels(MODEL_CACHE);
  const letters = await scoreWholeLetters(LABELLED.letters, { models });
  expect(letters["untrue caught"].count).toBeGreaterThanOrEqual(30);
  expect(letters["true flagged"].count).toBeLessThanOrEqual(8);
  const requirements = await scoreRequirements(LABELLED.letters, models);
  expect(requirements["met, with the line found"].count).toBeGreaterThanOrEqual(19);
  expect(requirements["unmet, but ticked"].count).toBeLessThanOrEqual(2);
});
