import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ngramEmbedder } from "@sincerely/evidence";
import { expect, it } from "vitest";
import { routeMessage } from "../../apps/web/components/chat/route-message";
import { admit } from "../../packages/ai/src/chat/triage";
import { LABELLED } from "./labelled";

const lines = readFileSync(join(LABELLED.chat, "pastes.txt"), "utf8").trim().split("\n");
const labelled = (tag: string) => lines.filter((line) => line.startsWith(tag)).map((line) => line.slice(tag.length));
const [samples, messages] = [labelled("<pasted> "), labelled("<told> ")];

async function countRefused(texts: string[], topic?: string): Promise<number> {
  const situation = { choices: [], asked: topic ? { topic } : null, application: null, draft: null };
  const outcomes = await Promise.allSettled(texts.map((text) => admit({ text }, situation, ngramEmbedder)));
  return outcomes.filter((outcome) => outcome.reason?.code === "needs-confirmation").length;
}

// Of 52 samples and 60 messages, each of 40 to 79 words. docs/privacy.md gives these counts.
it.each([
  [undefined, { asked: [52, 41], refused: [14, 0] }],
  ["why", { asked: [48, 32], refused: [14, 0] }],
  ["question", { asked: [0, 0], refused: [0, 0] }],
])("with the open question %s, samples and messages are held back as %j", async (topic, counts) => {
  const asked = [samples, messages].map((texts) => texts.filter((text) => routeMessage(text, topic).to === "question"));
  expect({
    asked: asked.map(({ length }) => length),
    refused: [await countRefused(samples, topic), await countRefused(messages, topic)],
  }).toEqual(counts);
});
