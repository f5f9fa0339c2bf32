import { updateApplication } from "@sincerely/db";
import { createTestDatabase } from "@sincerely/db/testing";
import { scriptedModel } from "@sincerely/models/testing";
import { afterAll, expect, it } from "vitest";
import { editPlan } from "../planning/edit-plan";
import { chatUser } from "../testing/chat-user";

const { db, close } = await createTestDatabase();
afterAll(close);

const POST = `Job title: Data Analyst

Our client is hiring. This search is confidential.

Requirements
- Three years of SQL, as used with Outreach Cloud
- Dashboards for managers`;

/** At the question about the company, with the job's marks set as a reader would set them. */
async function asked(marks = {}) {
  const user = await chatUser(db);
  await user.say(POST, { confirmedAs: "job-post" });
  const job = { ...(await user.application()).job, company: null, doubtful: ["company"], candidates: {}, ...marks };
  await updateApplication(db, user.userId, user.applicationId, { job });
  return { user, job: async () => (await user.application()).job };
}

it("stores no non-answer", async () => {
  const { user, job } = await asked();
  const messages = ["it's confidential", "it's confidential", "Confidential", "not sure yet", "Not Sure Yet", "TBD"];
  for (const message of [...messages, "they don't say", "why do you ask", "our client", "the company is secret"]) {
    await user.say(message);
    expect((await job()).company, message).toBeNull();
  }
  expect(await job()).toMatchObject({ company: null, doubtful: ["company"] });
});

it.each([
  [["Dunlin Foods"], "Dunlin Foods"],
  [["It's Monzo."], "Monzo"],
  [["outreach cloud"], "Outreach Cloud"],
  [["monzo", "Use “monzo” as the company"], "monzo"],
  [["IBM", "yes"], "IBM"],
])("takes %j as the company, and clears the mark", async (messages, company) => {
  const { user, job } = await asked({ candidates: { company: ["Leeds"] } });
  for (const message of messages) await user.say(message);
  expect(await job()).toMatchObject({ company, doubtful: [] });
  expect((await job()).candidates).toEqual({});
  expect((await user.draft()).generations).toBe(2);
});

it("holds a model to the same rule", async () => {
  const { user, job } = await asked();
  user.model = scriptedModel({ call: "correctJob", input: { company: "confidential" } }, "Is that its name?");
  await user.say("it's confidential");
  expect((await job()).company).toBeNull();
});

it.each(["Use “Data Analyst” as the role", "Skip"])("asks for the company after %j about the role", async (reply) => {
  const { user } = await asked({ doubtful: ["role", "company"], candidates: { company: ["Leeds"] } });
  expect((await user.say("The job title is wizard")).results[0].asks).toMatchObject({
    candidates: ["Data Analyst"],
  });
  expect((await user.say(reply)).results[0].asks).toEqual({ topic: "company", candidates: ["Leeds"] });
});

it("clears the mark of a name that is confirmed in the plan", async () => {
  const { user, job } = await asked({ doubtful: ["role", "company"] });
  await editPlan(await user.desk(), user.applicationId, { type: "confirm", value: "Data Analyst" });
  expect((await job()).doubtful).toEqual(["company"]);
});

it("has a model read a new post's missing company, but never a stored post", async () => {
  const reading = JSON.stringify({ role: "Data Analyst", company: "Outreach Cloud" });
  const user = await chatUser(db, { resume: null, model: scriptedModel(reading) });
  for (const _time of [1, 2]) await user.say(POST, { confirmedAs: "job-post" });
  expect((await user.application()).job.company).toBe("Outreach Cloud");
  expect(user.model.calls).toHaveLength(1);
});
