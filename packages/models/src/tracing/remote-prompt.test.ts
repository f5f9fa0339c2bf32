import { expect, it, onTestFinished, vi } from "vitest";
import { startLangfuse } from "../testing/langfuse-server";
import { watchPrompt } from "./remote-prompt";
import { publishPrompt } from "./start";

async function start(options) {
  const langfuse = await startLangfuse(options);
  onTestFinished(langfuse.close);
  return langfuse;
}

it("keeps the last prompt through a failure, and asks once a minute", async () => {
  const langfuse = await start({ prompt: "First." });
  let now = 0;
  const prompt = watchPrompt(langfuse.config, () => now);
  expect(prompt()).toBeNull();
  await vi.waitUntil(prompt, 10_000);

  langfuse.fault = 503;
  now += 60_000;
  await vi.waitUntil(() => prompt() && langfuse.requests.length === 2, 10_000);
  expect(prompt().text).toBe("First.");

  Object.assign(langfuse, { fault: null, prompt: "Second." });
  now += 60_000;
  await vi.waitUntil(() => prompt().text === "Second.", 10_000);
  expect(langfuse.requests).toHaveLength(3);
});

it("publishes a prompt once", async () => {
  const { config, requests } = await start({});
  expect([(await publishPrompt(config, "Be brief.")).isNew, (await publishPrompt(config, "Be brief.")).isNew]).toEqual([
    true,
    false,
  ]);
  expect(requests.filter(({ method }) => method === "POST").map(({ body }) => JSON.parse(body))).toEqual([
    { name: "orchestrator-system", type: "text", prompt: "Be brief.", labels: ["production"] },
  ]);
});

it.each([
  [401, "refused the keys"],
  [503, "status 503"],
])("says why publishing failed with %i", async (fault, words) => {
  await expect(publishPrompt((await start({ fault })).config, "Be brief.")).rejects.toThrow(words);
});
