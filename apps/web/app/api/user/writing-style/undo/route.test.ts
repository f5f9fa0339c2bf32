import { learnFromSample } from "@sincerely/ai/writing-style";
import { measureStyle } from "@sincerely/prose";
import { CASUAL_SAMPLE } from "@sincerely/prose/testing";
import { afterAll, expect, test } from "vitest";
import { startTestServer } from "@/lib/testing";
import * as undoRoute from "./route";

const PATH = "/api/user/writing-style/undo";

const server = await startTestServer({ [PATH]: undoRoute });
afterAll(server.close);

test("takes back the user's own last learning, once", async () => {
  const [user, other] = [await server.signUp(), await server.signUp()];
  await learnFromSample(server.db, user.id, measureStyle(CASUAL_SAMPLE));
  expect((await server.signedOut.post(PATH)).status).toBe(401);
  expect((await other.post(PATH)).status).toBe(400);
  expect(await (await user.post(PATH)).json()).toMatchObject({ descriptors: null, sampleCount: 0 });
  expect((await user.post(PATH)).status).toBe(400);
});
