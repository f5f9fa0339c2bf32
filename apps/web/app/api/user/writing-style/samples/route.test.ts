import { viewWritingStyle } from "@sincerely/ai/writing-style";
import { NO_HABITS } from "@sincerely/core";
import { measureStyle } from "@sincerely/prose";
import { CASUAL_SAMPLE, TECHNICAL_SAMPLE } from "@sincerely/prose/testing";
import { afterAll, expect, test } from "vitest";
import { startTestServer } from "@/lib/testing";
import * as samplesRoute from "./route";

const PATH = "/api/user/writing-style/samples";

const server = await startTestServer({ [PATH]: samplesRoute });
afterAll(server.close);
const untaught = await server.signUp();

test("is 401 when signed out", async () => {
  expect((await server.signedOut.post(PATH, measureStyle(CASUAL_SAMPLE))).status).toBe(401);
});

test("learns from a measurement and answers with the view", async () => {
  const user = await server.signUp();
  const measurement = measureStyle(TECHNICAL_SAMPLE);
  const view = await (await user.post(PATH, measurement)).json();
  expect(view).toMatchObject({ learned: measurement.summary, sampleCount: 1 });
  expect(view).toEqual({ ...(await viewWritingStyle(server.db, user.id)), counted: true });
});

test("the same sample counts once for each user, in whatever order its numbers come", async () => {
  const [user, other] = [await server.signUp(), await server.signUp()];
  const measurement = measureStyle(CASUAL_SAMPLE);
  const first = await (await user.post(PATH, measurement)).json();
  const reordered = { ...measurement, habits: Object.fromEntries(Object.entries(measurement.habits).reverse()) };
  expect(await (await user.post(PATH, reordered)).json()).toEqual({ ...first, counted: false });
  expect(await (await other.post(PATH, measurement)).json()).toMatchObject({ counted: true });
});

test("says when a sample is too short", async () => {
  const response = await untaught.post(PATH, measureStyle("See you on Monday."));
  expect(response.status).toBe(400);
  expect((await response.json()).error.message).toMatch(/too short.*40 words/);
});

test.each([
  ["a text", { text: CASUAL_SAMPLE }],
  ["a text as a habit", { ...measureStyle(CASUAL_SAMPLE), habits: { ...NO_HABITS, greeting: CASUAL_SAMPLE } }],
  ["a text among the habits", { ...measureStyle(CASUAL_SAMPLE), habits: { ...NO_HABITS, text: CASUAL_SAMPLE } }],
  ["a text beside its measurement", { ...measureStyle(CASUAL_SAMPLE), text: CASUAL_SAMPLE }],
])("refuses %s, without repeating it", async (_, body) => {
  const response = await untaught.post(PATH, body);
  expect(response.status).toBe(400);
  expect(await response.text()).not.toContain("lunch");
  expect(await viewWritingStyle(server.db, untaught.id)).toMatchObject({ sampleCount: 0 });
});
