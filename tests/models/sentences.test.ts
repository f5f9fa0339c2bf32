import { cpSync, mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ngramEmbedder } from "@sincerely/evidence";
import { findSentenceEmbedder, pullModel, requireModel, viewModel } from "@sincerely/models/downloads";
import { placePatch } from "@sincerely/revise";
import { beforeAll, expect, it, onTestFinished } from "vitest";
import { sincerely } from "../../apps/cli/src/testing/command-line";
import { MODEL_CACHE } from "./model-cache";

const model = requireModel("sentences");

beforeAll(async () => {
  await pullModel(MODEL_CACHE, model);
});

it("is loaded by the built command, from any folder", async () => {
  const result = await sincerely(["models", "pull", "sentences"], { env: { SINCERELY_DATA_DIR: MODEL_CACHE } });
  expect(result).toMatchObject({ code: 0, stdout: expect.stringMatching(/24 MB\): ready/) });
});

it("gives a sentence one vector of length 1, whatever it is embedded with", async () => {
  const embedder = await findSentenceEmbedder(MODEL_CACHE);
  const [alone] = await embedder.embed(["I run the night shift."]);
  const [, , inCompany] = await embedder.embed(["", "word ".repeat(2000), "I run the night shift."]);
  expect(inCompany).toEqual(alone);
  expect(Math.hypot(...alone)).toBeCloseTo(1);
});

it("finds a sentence in other words, which n-grams cannot", async () => {
  const [quote, reworded] = ["I repaired cars for six years.", "I spent 6 years fixing automobiles."];
  const patch = { start: 0, end: quote.length, quote, replacement: "I repaired cars." };
  const current = `My van is insured. ${reworded} Thank you.`;
  const place = (embedder) => placePatch(patch, `${quote} Thank you.`, current, embedder);
  expect(await place(ngramEmbedder)).toMatchObject({ found: false });
  const { range } = await place(await findSentenceEmbedder(MODEL_CACHE));
  expect(current.slice(range.start, range.end)).toBe(reworded);
});

it("is left out, with a reason, when its weights are damaged", async () => {
  const dataDir = mkdtempSync(join(tmpdir(), "sincerely-"));
  onTestFinished(() => rmSync(dataDir, { recursive: true }));
  const folder = join("models", model.repository);
  cpSync(join(MODEL_CACHE, folder), join(dataDir, folder), { recursive: true });
  const weights = join(dataDir, folder, "onnx/model_quantized.onnx");
  writeFileSync(weights, Buffer.alloc(statSync(weights).size));
  expect(await findSentenceEmbedder(dataDir)).toBeNull();
  expect(await viewModel(dataDir, model)).toMatchObject({ ready: false, fault: expect.stringContaining("repair") });

  cpSync(join(MODEL_CACHE, folder), join(dataDir, folder), { recursive: true });
  expect(await pullModel(dataDir, model)).toMatchObject({ ready: true });
});
