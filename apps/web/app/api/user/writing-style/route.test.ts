import { DESCRIPTORS, NEUTRAL_STYLE, NO_HABITS } from "@sincerely/core";
import { afterAll, expect, test } from "vitest";
import { startTestServer, type TestClient } from "@/lib/testing";
import * as styleRoute from "./route";

const PATH = "/api/user/writing-style";
const BLANK = {
  descriptors: null,
  learned: null,
  overrides: {},
  unknown: DESCRIPTORS,
  habits: NO_HABITS,
  learning: true,
  sampleCount: 0,
  confidence: 0,
};

const server = await startTestServer({ [PATH]: styleRoute });
afterAll(server.close);
const bystander = await server.signUp();

const styleOf = async (user: TestClient) => (await user.get(PATH)).json();

test.each(["get", "patch", "delete"] as const)("%s is 401 when signed out", async (method) => {
  expect((await server.signedOut[method](PATH)).status).toBe(401);
});

test("a nudge works before any sample, answers like GET and reaches no one else", async () => {
  const user = await server.signUp();
  const { nudged: answer, ...nudged } = await (await user.patch(PATH, { nudge: "more-concise" })).json();
  expect(answer).toEqual({
    nudge: "more-concise",
    blockedBy: null,
    message: "More concise, from your next letter on.",
  });
  const overrides = { avgSentenceLen: "short" };
  expect(nudged).toEqual({
    ...BLANK,
    descriptors: { ...NEUTRAL_STYLE, ...overrides },
    overrides,
    unknown: DESCRIPTORS.filter((key) => key !== "avgSentenceLen"),
  });
  expect(await styleOf(user)).toEqual(nudged);
  expect(await styleOf(bystander)).toEqual(BLANK);
});

test("null clears one override, and DELETE all of them", async () => {
  const user = await server.signUp();
  await user.patch(PATH, { overrides: { formality: 0.3, usesMetrics: false } });
  await user.patch(PATH, { overrides: { formality: null } });
  expect((await styleOf(user)).overrides).toEqual({ usesMetrics: false });
  expect(await (await user.delete(PATH)).json()).toEqual(BLANK);
  expect(await styleOf(user)).toEqual(BLANK);
});

test("switches learning off", async () => {
  const user = await server.signUp();
  await user.patch(PATH, { learning: false });
  expect(await styleOf(user)).toEqual({ ...BLANK, learning: false });
});

test.each([
  [{ learning: false, nudge: "more-warm" }],
  [{ overrides: { formality: 2 } }],
  [{ overrides: { warmth: 0.2, rawSample: "Hi" } }],
  [{ overrides: { jargonLevel: "like my manager" } }],
  [{ nudge: "funnier" }],
  [{ nudge: "more-warm", userId: "someone" }],
  [{ nudge: "more-warm", overrides: { hedging: 0 } }],
  [{}],
  ['{"nudge":'],
])("%j is 400 and changes nothing", async (body) => {
  expect((await bystander.patch(PATH, body)).status).toBe(400);
  expect(await styleOf(bystander)).toEqual(BLANK);
});
