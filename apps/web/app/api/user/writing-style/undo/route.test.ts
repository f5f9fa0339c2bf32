import { learnFromSample } from "@sincerely/ai/writing-style";
import { measureStyle } from "@sincerely/prose";
import { CASUAL_SAMPLE, FORMAL_SAMPLE } from "@sincerely/prose/testing";
import { afterAll, expect, test } from "vitest";
import { startTestServer } from "@/lib/testing";
import * as lessonsRoute from "../lessons/route";
import * as undoRoute from "./route";

const PATH = "/api/user/writing-style/undo";
const LESSONS = "/api/user/writing-style/lessons";

const server = await startTestServer({ [PATH]: undoRoute, [LESSONS]: lessonsRoute });
afterAll(server.close);

test("takes back the user's own last learning, once", async () => {
  const [user, other] = [await server.signUp(), await server.signUp()];
  await learnFromSample(server.db, user.id, measureStyle(CASUAL_SAMPLE));
  expect((await server.signedOut.post(PATH)).status).toBe(401);
  expect((await other.post(PATH)).status).toBe(400);
  expect(await (await user.post(PATH)).json()).toMatchObject({ descriptors: null, sampleCount: 0 });
  expect((await user.post(PATH)).status).toBe(400);
});

test("lists the user's own lessons, and takes back the one that is named", async () => {
  const [user, other] = [await server.signUp(), await server.signUp()];
  for (const sample of [CASUAL_SAMPLE, FORMAL_SAMPLE]) await learnFromSample(server.db, user.id, measureStyle(sample));
  expect((await server.signedOut.get(LESSONS)).status).toBe(401);
  expect(await (await other.get(LESSONS)).json()).toEqual({ lessons: [] });

  const { lessons } = await (await user.get(LESSONS)).json();
  const lessonId = lessons[1].id;
  expect((await other.post(PATH, { lessonId })).status).toBe(400);
  expect((await user.post(PATH, { lessonId: "unknown" })).status).toBe(400);
  expect((await user.post(PATH, { lessonId, approval: { draftId: "one", taught: true } })).status).toBe(400);
  expect(await (await user.post(PATH, { lessonId })).json()).toMatchObject({ habits: { signOff: "yours-sincerely" } });
  expect((await user.post(PATH, { lessonId })).status).toBe(400);
});
