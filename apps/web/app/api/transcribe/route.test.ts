import { once } from "node:events";
import { createServer } from "node:http";
import { dumpTables } from "@sincerely/db/testing";
import { writeWav } from "@sincerely/dictation";
import { noise, voice } from "@sincerely/dictation/testing";
import { expect, it, onTestFinished } from "vitest";
import { startTestServer } from "@/lib/testing";
import * as route from "./route";

const PATH = "/api/transcribe";
const SPEECH = writeWav(voice(1));

async function start(env = {}) {
  const server = await startTestServer({ [PATH]: route }, env);
  onTestFinished(server.close);
  return { server, user: await server.signUp() };
}

async function startWithEndpoint() {
  const endpoint = { requests: [], status: 200, body: '{"text":" [MUSIC] I ran the night shift."}' };
  const remote = createServer(async (request, response) => {
    const form = await new Response(request, { headers: request.headers }).formData();
    endpoint.requests.push({ url: request.url, key: request.headers.authorization, ...Object.fromEntries(form) });
    response.writeHead(endpoint.status).end(endpoint.body);
  });
  await once(remote.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => remote.close());
  const origin = `http://127.0.0.1:${remote.address().port}`;
  const env = { SINCERELY_SPEECH_URL: `${origin}/v1`, SINCERELY_SPEECH_KEY: "speech-key", OPENAI_API_KEY: "other" };
  return { ...(await start(env)), endpoint, origin };
}

it("says how to get the model while there is none, to those who are signed in", async () => {
  const { server, user } = await start();
  const remedy = expect.stringContaining("models pull speech");
  expect(await (await user.get(PATH)).json()).toEqual({ origin: null, fault: remedy });
  expect(await (await user.post(PATH, SPEECH)).json()).toEqual({ error: { code: "model-missing", message: remedy } });
  expect((await server.signedOut.post(PATH, SPEECH)).status).toBe(401);
});

it("has the owner's server decode speech, and stores nothing", async () => {
  const { server, user, endpoint, origin } = await startWithEndpoint();
  expect(await (await user.get(PATH)).json()).toEqual({ origin, fault: null });
  expect(await (await user.post(PATH, SPEECH)).json()).toEqual({ text: "I ran the night shift." });
  expect(endpoint.requests).toMatchObject([
    { url: "/v1/audio/transcriptions", key: "Bearer speech-key", model: "whisper-1" },
  ]);
  expect(endpoint.requests[0].file.size).toBe(SPEECH.length);
  expect(JSON.stringify(await dumpTables(server.db))).not.toContain("night shift");
});

it("passes on neither noise nor bad input, and explains the server's failures", async () => {
  const { user, endpoint } = await startWithEndpoint();
  expect(await (await user.post(PATH, writeWav(noise(2, 0.3)))).json()).toEqual({ text: "" });
  const statusOf = async (body) => (await user.post(PATH, body)).status;
  expect([await statusOf("Hello."), await statusOf(writeWav(voice(31))), endpoint.requests]).toEqual([400, 413, []]);

  for (const [status, body, message] of [
    [401, "", "speech server refused the API key"],
    [200, "<html>", "usually ends in /v1"],
  ]) {
    Object.assign(endpoint, { status, body });
    expect((await (await user.post(PATH, SPEECH)).json()).error.message).toContain(message);
  }
});
