import { judges, sentencesHeard } from "@sincerely/ai/testing";
import { begins, failsWith, startOpenAiServer } from "@sincerely/models/testing";
import { afterAll, expect, it, vi } from "vitest";
import { startTestServer } from "@/lib/testing";
import { allRoutes } from "@/lib/testing/all-routes";
import { userWithText } from "@/lib/testing/first-letter";

const model = await startOpenAiServer(failsWith(400));
const { judging } = model;
const server = await startTestServer(allRoutes, {
  SINCERELY_MODEL: model.config.id,
  OPENAI_BASE_URL: model.config.baseUrl,
  SINCERELY_RATE_LIMITS: "judge=2",
});
afterAll(() => Promise.all([server.close(), model.close()]));

const UNTRUE = "I also ran the staff canteen.";
const meaningIn = ({ status }) => status.find(({ id }) => id === "meaning");

async function withText(text) {
  const { user, draft, save } = await userWithText(server, text);
  judging.requests.length = 0;
  const path = `/api/drafts/${draft.id}/check`;
  return { user, draft, save, path, check: async () => (await user.post(path)).json() };
}

it("asks the judge only about unread sentences, and never on a save", async () => {
  const { draft, save, check } = await withText(UNTRUE);
  expect(draft).toMatchObject({ reading: "judge", check: { meaning: { by: null } } });
  judging.act = judges(() => ({ verdict: "unsupported", words: ["ran the staff canteen"], quotes: [] }));

  const read = await check();
  expect(read.check.meaning).toEqual({ by: "judge", unread: 0 });
  expect(read.check.problems).toContainEqual(
    expect.objectContaining({ rule: "unsupported-claim", severity: "warning", quote: "ran the staff canteen" }),
  );
  expect(meaningIn(read).state).toBe("checked");
  await check();

  const added = "Later I ran the staff canteen at night.";
  expect(meaningIn(await save(`${UNTRUE}\n\n${added}`)).message).toContain("only in part");
  await check();
  expect(judging.requests.map(({ body }) => sentencesHeard(body))).toEqual([[UNTRUE], [added]]);
});

it("says that meaning was not checked when the judge fails", async () => {
  const { check } = await withText(UNTRUE);
  judging.act = failsWith(401);
  expect(meaningIn(await check())).toMatchObject({
    state: "unchecked",
    message: expect.stringContaining("not checked"),
  });
  expect(judging.requests).toHaveLength(1);
});

it("pays the judge once for two tabs, and not at all past the user's limit", async () => {
  const { save, check } = await withText(UNTRUE);
  judging.act = judges(() => ({ verdict: "no-claim" }));
  const tabs = await Promise.all([check(), check()]);
  expect([tabs.map((tab) => meaningIn(tab).state), judging.requests.length]).toEqual([["checked", "checked"], 1]);

  await save("I also ran the car park.");
  await check();
  await save("I also ran the post room.");
  expect([meaningIn(await check()).state, judging.requests.length]).toEqual(["unchecked", 2]);
});

it("hangs up on the judge when the browser does", async () => {
  const { user, path } = await withText(UNTRUE);
  judging.act = begins("{");
  const leave = new AbortController();
  const headers = { cookie: user.cookie, origin: server.url };
  const asked = fetch(server.url + path, { method: "POST", headers, signal: leave.signal });
  await vi.waitUntil(() => judging.requests.length > 0, 10_000);
  leave.abort();
  await expect(asked).rejects.toThrow();
  await judging.requests[0].closed;
});
