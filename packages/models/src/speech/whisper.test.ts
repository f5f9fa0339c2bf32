import { SAMPLE_RATE } from "@sincerely/dictation";
import { voice } from "@sincerely/dictation/testing";
import { expect, it } from "vitest";
import { decodeSteadily } from "./whisper";

const steady = (audio) => ({ text: "word ".repeat(Math.round((2 * audio.length) / SAMPLE_RATE)), tokens: 1 });
const isLong = (audio) => audio.length > 10 * SAMPLE_RATE;

it.each([
  ["keeps its place", steady],
  ["skips", (audio) => (isLong(audio) ? { text: "Thank you.", tokens: 3 } : steady(audio))],
  ["loops", (audio, { maxTokens }) => (isLong(audio) ? { text: "so ".repeat(99), tokens: maxTokens } : steady(audio))],
])("has each word once when Whisper %s", async (_what, decode) => {
  expect((await decodeSteadily(voice(12), async (...call) => decode(...call))).match(/\w+/g)).toEqual(
    Array(24).fill("word"),
  );
});

it("ends when Whisper loops on every part", async () => {
  const decode = async (_audio, { maxTokens, noRepeats }) => ({ text: noRepeats ? "so" : "so so", tokens: maxTokens });
  expect(await decodeSteadily(voice(7), decode)).toBe("so so");
});
