import { failsWith, startLangfuse, startOpenAiServer } from "@sincerely/models/testing";
import { expect, it, onTestFinished } from "vitest";
import { caseFile, inProcess, sincerely } from "../testing/command-line";

const files = ["--resume", caseFile("data-analyst/resume.txt"), "--job", caseFile("data-analyst/job.txt")];

async function start(options = {}) {
  const langfuse = await startLangfuse(options);
  onTestFinished(langfuse.close);
  return langfuse;
}

it("sends a revision's outcomes before it exits, and none of its text", async () => {
  const { env, spans, requests } = await start();
  const input = "Dear Dana,\n\nI enjoy the work. I cut costs by 93% at Zqxdraft.\n\nBest,\nMarisol";
  expect(await sincerely(["revise", "-", ...files], { env, input })).toMatchObject({ code: 0 });
  expect(JSON.parse(spans()[0].attributes["langfuse.observation.metadata.stats"]).outcomes).not.toEqual([]);
  expect(JSON.stringify(requests)).not.toMatch(/zqx|marisol/i);
});

it("traces a failed draft by its code", async () => {
  const { env, spans } = await start();
  const { config, close } = await startOpenAiServer(failsWith(401));
  onTestFinished(close);
  await inProcess(["draft", ...files], {
    env: { ...env, SINCERELY_MODEL: config.id, OPENAI_BASE_URL: config.baseUrl },
  });
  const { attributes } = spans().find(({ name }) => name === "draft");
  expect(attributes["langfuse.observation.status_message"]).toBe("model-key");
});

it("writes the same draft when Langfuse hangs as when one key leaves it off", async () => {
  const { env, requests } = await start({ fault: "hangs" });
  const untraced = await inProcess(["draft", ...files], { env: { ...env, LANGFUSE_SECRET_KEY: "" } });
  expect([untraced.code, requests]).toEqual([0, []]);
  expect(await inProcess(["draft", ...files], { env })).toEqual(untraced);
  expect(requests).not.toEqual([]);
});
