import { expect, it, onTestFinished } from "vitest";
import { failsWith, says, startOpenAiServer } from "../testing/openai-server";
import { connectModel } from "./connect";
import { retryAfterMs } from "./failure";
import { streamPlainText } from "./gateway";

async function attempts(...acts) {
  const { config, requests, close } = await startOpenAiServer(...acts);
  onTestFinished(close);
  const call = { system: "Be brief.", prompt: "Hello", maxOutputTokens: 50 };
  return [await streamPlainText(connectModel(config), call).catch(({ code }) => code), requests.length];
}

it("tries again after a passing fault, twice at most", async () => {
  expect(await attempts(failsWith(429), failsWith(502), says("Hello."))).toEqual(["Hello.", 3]);
  expect(await attempts(failsWith(500))).toEqual(["model-server", 3]);
});

it("does not come back before a long Retry-After, or for a spent quota", async () => {
  expect(await attempts(failsWith(429, null, { "retry-after-ms": "", "retry-after": "120" }))).toEqual([
    "model-busy",
    1,
  ]);
  expect(await attempts(failsWith(429, "insufficient_quota"))).toEqual(["model-quota", 1]);
});

it("reads Retry-After as seconds or as a date", () => {
  const wait = (value) => retryAfterMs(new Headers({ "retry-after": value }));
  expect([wait("7"), wait("Wed, 21 Oct 2015 07:28:00 GMT"), wait("soon")]).toEqual([7_000, 0, null]);
});
