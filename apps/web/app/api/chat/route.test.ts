import { caseFile } from "@sincerely/ai/testing";
import { begins, FAILURES, says, startOpenAiServer } from "@sincerely/models/testing";
import { afterAll, expect, it } from "vitest";
import { startTestServer } from "@/lib/testing";
import { allRoutes } from "@/lib/testing/all-routes";

const LETTER = "Dear Dana Whitlock,\n\nI found $1.2M in duplicate carrier invoices.\n\nSincerely,\nMarisol Quiñones";

let act = says(LETTER);
const model = await startOpenAiServer((response, body) => act(response, body));
// A context too small for tools, so the rules drive and every request to the model is for a letter.
const env = {
  SINCERELY_MODEL: model.config.id,
  OPENAI_BASE_URL: model.config.baseUrl,
  SINCERELY_MODEL_CONTEXT: "3000",
};
const server = await startTestServer(allRoutes, env);
afterAll(() => Promise.all([server.close(), model.close()]));

const user = await server.signUp();
await user.post("/api/resumes", caseFile("data-analyst", "resume.txt"));
const send = (message) =>
  user.post("/api/chat", { applicationId: null, draftId: null, id: crypto.randomUUID(), ...message });
await (await send({ text: caseFile("data-analyst", "job.txt") })).text();
const [{ id: applicationId }] = (await (await user.get("/api/applications")).json()).applications;

const askAgain = (message = {}) => send({ applicationId, text: "Another version", ...message });
const draft = async () => (await (await user.get(`/api/applications/${applicationId}`)).json()).drafts[0];
const chat = async () => (await user.get(`/api/chat?applicationId=${applicationId}`)).json();
const eventually = (read) => expect.poll(read, { timeout: 30_000 });

it.each(FAILURES)("explains %s, and leaves the draft as it was", async (_name, failure, code, words) => {
  act = failure;
  const before = await draft();
  const answer = await (await askAgain()).text();
  expect(answer).toContain(`"code":"${code}"`);
  expect(answer).toContain(words);
  expect(await draft()).toEqual(before);
});

it("uses the built-in writer only when told to, and says so", async () => {
  const asked = model.requests.length;
  await (await askAgain({ writer: "built-in" })).text();
  expect([(await draft()).writer, model.requests.length]).toEqual(["built-in", asked]);
});

it("finishes a reply whose reader has gone, and shows its progress meanwhile", async () => {
  let finish = () => {};
  act = begins("Dear Dana Whitlock,", (response) => {
    const choices = [{ index: 0, delta: { content: "\n\nThank you for reading." }, finish_reason: "stop" }];
    finish = () => response.end(`data: ${JSON.stringify({ choices })}\n\n`);
  });
  await (await askAgain()).body.cancel();
  await eventually(async () => (await chat()).inProgress?.draft?.text).toBe("Dear Dana Whitlock,");

  finish();
  await eventually(async () => (await chat()).inProgress).toBeNull();
  expect((await draft()).text).toBe("Dear Dana Whitlock,\n\nThank you for reading.");
  expect((await chat()).messages.slice(-2).map(({ role }) => role)).toEqual(["user", "assistant"]);
});

it("ends the upstream request on Stop, for its own user alone, and stores no half letter", async () => {
  act = begins("Dear Da");
  const [before, id] = [await draft(), crypto.randomUUID()];
  const answer = await askAgain({ id });
  await (await server.signUp()).delete(`/api/chat?messageId=${id}`);
  await eventually(async () => (await chat()).inProgress?.draft?.text).toBe("Dear Da");

  await user.delete(`/api/chat?messageId=${id}`);
  await Promise.all([model.requests.at(-1).closed, answer.text()]);
  expect(await draft()).toEqual(before);
});
