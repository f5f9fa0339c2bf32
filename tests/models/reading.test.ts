import { findReadingModels, localReading } from "@sincerely/models";
import { pullModel, requireModel } from "@sincerely/models/downloads";
import { afterAll, beforeAll, expect, it } from "vitest";
import { sincerely } from "../../apps/cli/src/testing/command-line";
import { MODEL_CACHE } from "./model-cache";

beforeAll(async () => {
  await pullModel(MODEL_CACHE, requireModel("reading"));
});
afterAll(() => localReading(MODEL_CACHE).stop());

it("tells what follows from a fact from what goes against it", async () => {
  const models = await findReadingModels(MODEL_CACHE);
  const read = async (claim: string) => {
    const { logits, words } = await models.readPair("I drove a truck for six years.", claim.split(" "));
    expect(words).toEqual(claim.split(" ").map(() => expect.any(Float32Array)));
    return ["entailment", "neutral", "contradiction"][logits.indexOf(Math.max(...logits))];
  };
  expect(await read("I have driven a vehicle.")).toBe("entailment");
  expect(await read("I have never driven.")).toBe("contradiction");
});

it("works out a text's meaning once, for every request", async () => {
  const meaningOf = async (text: string) => (await findReadingModels(MODEL_CACHE)).meaningOf(text);
  const meaning = await meaningOf("I run the night shift.");
  expect(Math.hypot(...meaning)).toBeCloseTo(1);
  expect(await meaningOf("I run the night shift.")).toBe(meaning);
});

it("is run by the built command, which then exits", async () => {
  const result = await sincerely(["models", "pull", "reading"], { env: { SINCERELY_DATA_DIR: MODEL_CACHE } });
  expect(result).toMatchObject({ code: 0, stdout: expect.stringMatching(/401 MB\): ready/) });
});
