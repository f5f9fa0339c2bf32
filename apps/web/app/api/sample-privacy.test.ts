import { dumpTables } from "@sincerely/db/testing";
import { says, startOpenAiServer } from "@sincerely/models/testing";
import { measureStyle } from "@sincerely/prose";
import { afterAll, expect, it, vi } from "vitest";
import { startTestServer } from "@/lib/testing";
import { allRoutes } from "@/lib/testing/all-routes";
import { say, userWithLetter } from "@/lib/testing/first-letter";

const MARKER = /zanzibarquux/i;
const SAMPLE = `Hi Zanzibarquux,\n\n${"Thanks for the zanzibarquux notes. I read them on the train and they're really useful. ".repeat(8)}\n\nCheers,\nZanzibarquux`;

const model = await startOpenAiServer(
  says("Dear Dana Whitlock,\n\nThank you for reading.\n\nSincerely,\nMarisol Quiñones"),
);
const server = await startTestServer(allRoutes, {
  SINCERELY_MODEL: model.config.id,
  OPENAI_BASE_URL: model.config.baseUrl,
});
afterAll(() => Promise.all([server.close(), model.close()]));

it("lets a sample reach no table, log or prompt, from the dialog or from the chat", async () => {
  const outputs = [process.stdout, process.stderr].map((stream) => vi.spyOn(stream, "write"));
  const consoles = ["log", "warn", "error"].map((level) => vi.spyOn(console, level));
  const { user, application } = await userWithLetter(server);

  const measured = measureStyle(SAMPLE);
  expect((await user.post("/api/user/writing-style/samples", measured)).status).toBe(200);
  expect((await user.post("/api/user/writing-style/samples", { ...measured, text: SAMPLE })).status).toBe(400);
  expect((await say(user, `Here’s how I write: ${SAMPLE}`, application.id)).status).toBe(400);
  const promptsBefore = model.requests.length;
  await say(user, "What do you think of my style?", application.id);

  expect(model.requests.length).toBeGreaterThan(promptsBefore);
  const tables = await dumpTables(server.db);
  expect(tables.style_fingerprints).toHaveLength(1);
  for (const sink of [measured, tables, model.requests, [...outputs, ...consoles].map((spy) => spy.mock.calls)]) {
    expect(JSON.stringify(sink)).not.toMatch(MARKER);
  }
});
