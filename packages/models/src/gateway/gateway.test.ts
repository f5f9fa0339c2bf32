import { describe, expect, it, onTestFinished, vi } from "vitest";
import { z } from "zod";
import { begins, FAILURES, failsWith, says, startOpenAiServer } from "../testing/openai-server";
import { connectModel } from "./connect";
import { generateStructured, streamPlainText } from "./gateway";

const call = { system: "Be brief.", prompt: "A private prompt", maxOutputTokens: 50 };

async function serve(...acts) {
  const server = await startOpenAiServer(...acts);
  onTestFinished(server.close);
  return server;
}

describe("streamPlainText", () => {
  it("streams from the chat completions route with the key", async () => {
    const { config, requests } = await serve(says("Dear Dana, hello."));
    const seen = [];
    const text = await streamPlainText(connectModel(config), { ...call, onText: (soFar) => seen.push(soFar) });
    expect(text).toBe("Dear Dana, hello.");
    expect(seen).toEqual(["Dear ", "Dear Dana, ", text]);
    expect(requests).toMatchObject([{ url: "/v1/chat/completions", headers: { authorization: "Bearer test-key" } }]);
  });

  it("does not send a key that it finds in the environment", async () => {
    vi.stubEnv("OPENAI_API_KEY", "from-the-shell");
    onTestFinished(vi.unstubAllEnvs);
    const { config, requests } = await serve(says("Hello."));
    await streamPlainText(connectModel({ ...config, apiKey: null }), call);
    expect(JSON.stringify(requests)).not.toContain("from-the-shell");
  });

  it.each(FAILURES)("explains %s, and keeps the prompt out of the error and the console", async (_name, act, code) => {
    const printed = vi.spyOn(console, "error");
    const { config } = await serve(act);
    const error = await streamPlainText(connectModel(config), call).catch((thrown) => thrown);
    expect(error).toMatchObject({ name: "UserError", code });
    expect(JSON.stringify(error, Object.getOwnPropertyNames(error))).not.toContain("private prompt");
    expect(printed).not.toHaveBeenCalled();
  });

  it("gives up on a server that falls silent", async () => {
    const { config } = await serve(begins("Dear"));
    await expect(streamPlainText(connectModel(config, 300), call)).rejects.toMatchObject({ code: "model-silent" });
  });

  it("asks again when the connection is dropped before any answer", async () => {
    const { config } = await serve((response) => response.destroy(), says("Hello."));
    expect(await streamPlainText(connectModel(config), call)).toBe("Hello.");
  });

  it("follows no redirect", async () => {
    const elsewhere = await serve(says("Hello."));
    const { config } = await serve(failsWith(307, null, { location: `${elsewhere.config.baseUrl}/chat/completions` }));
    await expect(streamPlainText(connectModel(config), call)).rejects.toMatchObject({ code: "model-address" });
    expect(elsewhere.requests).toEqual([]);
  });

  it("closes the upstream request of a model that is in a loop", async () => {
    const { config, requests } = await serve(begins("Again. ".repeat(50)));
    await expect(streamPlainText(connectModel(config), call)).rejects.toMatchObject({ code: "model-repeating" });
    await requests[0].closed;
  });

  it("hangs up once it has enough, but not on a model that may still be reasoning", async () => {
    const reasoned = "Let me see what is wanted.</think> Yes.";
    const { config, requests } = await serve(
      says(reasoned),
      says(reasoned),
      says("Hello."),
      begins("Yes, it reads well"),
    );
    const model = connectModel(config);
    const ask = () => streamPlainText(model, { ...call, enoughCharacters: 10 });
    expect([await ask(), await ask(), await ask(), await ask()]).toEqual([
      reasoned,
      reasoned,
      "Hello.",
      "Yes, it reads well",
    ]);
    await requests[3].closed;
  });

  it("closes the upstream request when stopped", async () => {
    const { config, requests } = await serve(begins("Dear"));
    const stop = new AbortController();
    const writing = streamPlainText(connectModel(config), { ...call, signal: stop.signal, onText: () => stop.abort() });
    await expect(writing).rejects.toMatchObject({ name: "AbortError" });
    await requests[0].closed;
  });
});

describe("generateStructured", () => {
  const structured = { ...call, schema: z.object({ score: z.number() }), timeoutMs: 30_000 };

  it("gives the parsed value, out of its fence", async () => {
    const { config } = await serve(says('```json\n{"score":3}\n```'));
    expect(await generateStructured(connectModel(config), structured)).toEqual({ score: 3 });
  });

  it("stops at its deadline", async () => {
    const { config } = await serve(() => {});
    const waiting = generateStructured(connectModel(config), { ...structured, timeoutMs: 50 });
    await expect(waiting).rejects.toMatchObject({ code: "model-silent" });
  });
});
