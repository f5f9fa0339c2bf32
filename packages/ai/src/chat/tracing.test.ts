import { createTestDatabase } from "@sincerely/db/testing";
import { connectModel } from "@sincerely/models";
import { calls, says, startLangfuse, startOpenAiServer } from "@sincerely/models/testing";
import { startTracing } from "@sincerely/models/tracing";
import { importResume } from "@sincerely/workspace";
import { afterAll, expect, it, onTestFinished, vi } from "vitest";
import { DEFAULT_ORCHESTRATOR_PROMPT, orchestratorPrompt, pushPrompt } from "../prompts";
import { caseFile } from "../testing/cases";
import { chatUser } from "../testing/chat-user";

const { db, close } = await createTestDatabase();
afterAll(close);

async function setUp(options, ...acts) {
  const [langfuse, server] = [await startLangfuse(options), await startOpenAiServer(...acts)];
  const { stop } = await startTracing(langfuse.config);
  onTestFinished(() => Promise.all([stop(), langfuse.close(), server.close()]));
  const model = { ...connectModel(server.config), callsTools: undefined };
  return { langfuse, server, stop, model };
}

const saysAndCounts = (content) => (response) => {
  const choices = [{ index: 0, delta: { content }, finish_reason: "stop" }];
  const chunk = { id: "Zqxid", model: "Zqxmodel", choices, usage: { prompt_tokens: 321, completion_tokens: 45 } };
  response.writeHead(200, { "content-type": "text/event-stream" }).end(`data: ${JSON.stringify(chunk)}\n\n`);
};
const quotesInError = (response) => response.writeHead(400).end(JSON.stringify({ error: { message: "Zqxerror" } }));

it("traces steps, tokens and patch outcomes, and no text", async () => {
  const { langfuse, server, stop, model } = await setUp(
    {},
    calls("saveFact", { text: "I speak Zqxinput" }),
    calls("Zqxtool", { text: "Zqxinput" }),
    calls("generateCoverLetter"),
    saysAndCounts("Dear Dana,\n\nHello from Zqxdraft. I cut costs by 93% in a year.\n\nBest,\nMarisol"),
    quotesInError,
  );
  const user = await chatUser(db, { resume: null });
  const resume = caseFile("data-analyst", "resume.txt").replaceAll("SQL", "Zqxresume");
  await importResume(db, user.userId, Buffer.from(resume));
  await user.say(caseFile("data-analyst", "job.txt").replaceAll("SQL", "Zqxpost"));
  user.model = model;
  await user.say("Write a letter, Zqxchat");
  await stop();

  const sentToModel = JSON.stringify(server.requests.map(({ body }) => body));
  for (const place of ["resume", "post", "chat", "draft", "input"]) expect(sentToModel).toContain(`Zqx${place}`);
  expect(JSON.stringify(langfuse.requests)).not.toMatch(new RegExp(`zqx|marisol|@|\\.ts:|${user.userId}`, "i"));

  const spans = langfuse.spans();
  const named = (name) => spans.filter((span) => span.name === name);
  const draft = named("draft").at(-1);
  const chat = named("chat").find(({ traceId }) => traceId === draft.traceId);
  expect(chat.attributes["langfuse.observation.metadata.writer"]).toBe("test-model");
  expect(spans.filter(({ parentSpanId }) => !parentSpanId)).toEqual(named("chat"));
  const tools = named("ai.toolCall").filter(({ traceId }) => traceId === chat.traceId);
  expect(tools.map(({ attributes }) => attributes["ai.toolCall.name"])).toEqual(["saveFact", "generateCoverLetter"]);
  const steps = named("ai.streamText.doStream");
  expect(steps.map(({ attributes }) => attributes)).toContainEqual(
    expect.objectContaining({ "gen_ai.usage.input_tokens": 321, "gen_ai.usage.output_tokens": 45 }),
  );
  expect(steps.map(({ status }) => status)).toContainEqual({ code: 2 });
  expect(spans.flatMap(({ events }) => events)).toEqual([]);
  const revise = named("revise").at(-1);
  expect(revise.parentSpanId).toBe(draft.spanId);
  expect(JSON.parse(revise.attributes["langfuse.observation.metadata.stats"]).outcomes).not.toEqual([]);
});

it("gives the model the prompt that is in production", async () => {
  const { langfuse, server, stop, model } = await setUp({ prompt: "Be brief." }, says("Hi."));
  await vi.waitUntil(() => orchestratorPrompt().version, 10_000);
  await (await chatUser(db, { model })).say("How are you?");
  await stop();
  expect(server.requests[0].body.messages[0].content).toMatch(/^Be brief\./);
  expect(langfuse.requests[0].url).toBe("/api/public/v2/prompts/orchestrator-system?label=production");
  expect(langfuse.spans().at(-1).attributes["langfuse.observation.metadata.promptVersion"]).toBe(7);
});

it.each(["hangs", 401])("chats on the built-in prompt, and stops, when Langfuse fails (%s)", async (fault) => {
  const { langfuse, server, stop, model } = await setUp({ fault }, says("Hi."));
  const user = await chatUser(db, { model });
  expect([(await user.say("How are you?")).said, (await user.say("And now?")).said]).toEqual(["Hi.", "Hi."]);
  await stop();
  expect(server.requests[1].body.messages[0].content).toContain(DEFAULT_ORCHESTRATOR_PROMPT);
  expect(langfuse.requests.filter(({ method }) => method === "GET")).toHaveLength(1);
  expect(langfuse.spans()).not.toEqual([]);
});

it("publishes the built-in prompt", async () => {
  const { langfuse } = await setUp({});
  await pushPrompt(langfuse.config);
  const published = langfuse.requests.find(
    ({ method, body }) => method === "POST" && body.includes("orchestrator-system"),
  );
  expect(JSON.parse(published.body).prompt).toBe(DEFAULT_ORCHESTRATOR_PROMPT);
});
