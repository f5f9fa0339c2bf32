import { DESCRIPTORS, JARGON_LEVELS, SENTENCE_LENGTHS, STRUCTURES, writingStyleSummarySchema } from "@sincerely/core";
import { scriptedModel } from "@sincerely/models/testing";
import { CASUAL_SAMPLE, FORMAL_SAMPLE } from "@sincerely/prose/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { extractStyleDescriptors } from "./extract";

const saying = (tone: object) => scriptedModel(JSON.stringify(tone));

test("gives a valid summary that holds no run of 8 characters of the text", async () => {
  const ownWords = new RegExp([...DESCRIPTORS, ...JARGON_LEVELS, ...SENTENCE_LENGTHS, ...STRUCTURES].join("|"), "g");
  const texts = fc.oneof(fc.string({ minLength: 8, size: "medium" }), fc.lorem({ mode: "sentences" }));
  await fc.assert(
    fc.asyncProperty(texts, fc.boolean(), async (text, hasModel) => {
      const model = hasModel ? saying({ formality: 0.5, warmth: 0.5, jargonLevel: text, rawSample: text }) : null;
      const summary = await extractStyleDescriptors(text, { model });
      expect(writingStyleSummarySchema.parse(summary)).toEqual(summary);
      const json = JSON.stringify(summary).replace(ownWords, "\0");
      const runs = Array.from({ length: text.length - 7 }, (_, start) => text.slice(start, start + 8));
      expect(runs.filter((run) => json.includes(run))).toEqual([]);
    }),
    { seed: 1 },
  );
});

test("a model moves the numbers by 0.15 and jargon by one level at most", async () => {
  const estimate = await extractStyleDescriptors(FORMAL_SAMPLE);
  const model = saying({ formality: 0, warmth: estimate.warmth + 0.05, jargonLevel: "high" });
  expect(await extractStyleDescriptors(FORMAL_SAMPLE, { model })).toEqual({
    ...estimate,
    formality: expect.closeTo(estimate.formality - 0.15, 5),
    warmth: expect.closeTo(estimate.warmth + 0.05, 5),
    jargonLevel: "medium",
  });
});

test("the model gets one bounded call", async () => {
  const model = saying({ formality: 0, warmth: 0, jargonLevel: "low" });
  await extractStyleDescriptors(CASUAL_SAMPLE.repeat(100), { model });
  expect(model.calls).toMatchObject([{ maxOutputTokens: 100, abortSignal: expect.any(AbortSignal) }]);
  expect(JSON.stringify(model.calls[0].prompt).length).toBeLessThan(5000);
});

test.each([
  ["an error", new Error("down")],
  ["prose", "It reads as friendly."],
  ["a value out of range", JSON.stringify({ formality: 7, warmth: 0, jargonLevel: "low" })],
])("%s from the model leaves the estimate", async (_, reply) => {
  const model = scriptedModel(reply);
  expect(await extractStyleDescriptors(CASUAL_SAMPLE, { model })).toEqual(await extractStyleDescriptors(CASUAL_SAMPLE));
  expect(model.calls).toHaveLength(1);
});
