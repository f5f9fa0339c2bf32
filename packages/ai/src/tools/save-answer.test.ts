import { listNotes } from "@sincerely/db";
import { createTestDatabase } from "@sincerely/db/testing";
import { classifyMessage } from "@sincerely/documents";
import { scriptedModel } from "@sincerely/models/testing";
import { afterAll, expect, it } from "vitest";
import { decidePatches } from "../drafts/proposals";
import { caseFile, chatUser } from "../testing";

const { db, close } = await createTestDatabase();
afterAll(close);

const MOTIVE = "I have watched small carriers struggle with routing, and I want to help you fix that.";
const STORY = "Nobody trusted the totals at first. I sat with the clerks for a week, and we traced every one.";

async function applicant(...answers) {
  const user = await chatUser(db);
  let reply = await user.pastePost();
  for (const answer of answers) reply = await user.say(answer);
  return { user, reply };
}

async function acceptAll(user) {
  const { id, proposal } = await user.draft();
  const accept = proposal.patches.map((patch) => patch.id);
  return (await decidePatches(await user.desk(), id, { accept, reject: [] })).draft;
}

it("asks why, then for a story, and offers both answers as changes", async () => {
  const { user, reply } = await applicant();
  expect(reply.said).toContain("why this employer?");
  const [{ text }, { plan }] = [await user.draft(), await user.application()];

  const second = await user.say(MOTIVE);
  expect(second.results).toMatchObject([{ letter: "proposed", asks: { topic: "story", fact: plan.storyWanted.text } }]);
  expect(second.said).toContain(plan.storyWanted.text);
  const last = await user.say(STORY);
  expect(last.said).toContain("Accept it");
  expect(last.results[0]).not.toHaveProperty("asks");

  expect(await user.draft()).toMatchObject({ text, version: 1 });
  expect(await listNotes(db, user.userId)).toMatchObject([{ text: STORY, about: plan.storyWanted.text }]);
  expect((await user.application()).answers).toMatchObject({ why: MOTIVE, story: "" });
  const accepted = await acceptAll(user);
  for (const words of ["small carriers struggle with routing", STORY]) expect(accepted.text).toContain(words);
  expect(accepted.check.problems.filter(({ category }) => category === "fact")).toEqual([]);
});

it("lets both questions be skipped, and does not ask again", async () => {
  const { user, reply } = await applicant("Skip");
  expect(reply.said).toContain("What happened");
  expect((await user.say("Skip")).said).not.toContain("?");
  expect((await user.say("Another version")).said).not.toContain("?");
  expect((await user.application()).answers).toEqual({ why: "", story: "" });
});

it("mends spelling and capitals when it saves an answer", async () => {
  const { user } = await applicant("i want to work there becuase i dont use any other app");
  expect((await user.application()).answers.why).toMatch(/^I want to work there because I don't use any other app/);
});

it.each([
  [
    "long-paste",
    "Before the opening of the depot I checked the letter from each carrier, because the totals looked high to me. Nobody had ever matched them against what we had shipped. I pulled two years of billing records, wrote a query that paired them with the shipment logs, and found that some carriers had billed us twice. My manager did not believe it at first, so we went through the pile together that week. In the end finance wrote to each of them and we got the money back.",
  ],
  [
    "writing-sample",
    "I changed the way I talk to carriers after two of them had billed us twice. My manager took it to the board, and we got the money back.",
  ],
  [
    "job-post",
    "We were hiring for a full-time role and the salary was competitive. Responsibilities and requirements kept changing, so my team asked me to rewrite the job description, and I did.",
  ],
])("keeps a story that would pass for a %s", async (kind, story) => {
  expect(classifyMessage(story)).toBe(kind);
  const { reply } = await applicant("Skip", story);
  expect(reply.results).toMatchObject([{ topic: "story", letter: "proposed" }]);
});

it("still takes a post for a post while a story is wanted", async () => {
  const { reply } = await applicant("Skip", caseFile("ward-nurse", "job.txt").slice(0, 1_900));
  expect(reply.results[0]).toMatchObject({ kind: "saveJob" });
});

it("asks again for a story that was too long", async () => {
  const { user } = await applicant("Skip");
  const { said } = await user.say(`${STORY} `.repeat(30), { confirmedAs: "message" });
  expect(said).toContain("too long");
  expect((await user.say(STORY)).results).toMatchObject([{ topic: "story", letter: "proposed" }]);
});

it("does not let a model rewrite the letter after an answer", async () => {
  const { user } = await applicant();
  const rewrite = { call: "generateCoverLetter", input: {} };
  for (const [topic, text] of [
    ["why", MOTIVE],
    ["story", STORY],
  ]) {
    user.model = scriptedModel({ call: "saveAnswer", input: { topic } }, rewrite, "Done.");
    expect((await user.say(text)).results).toMatchObject([{ letter: "proposed" }, { ok: false }]);
  }
  expect((await user.draft()).version).toBe(1);
  expect((await acceptAll(user)).text).toContain(STORY);
});

it("goes on to the story when Skip is pressed with a model connected", async () => {
  const { user } = await applicant();
  user.model = scriptedModel("Fine.");
  expect((await user.say("Skip")).said).toContain("What happened");
});

it.each([null, scriptedModel("Fine.")])(
  "goes on to the story when a question about a name is skipped",
  async (model) => {
    const user = await chatUser(db);
    const post = "Data Analyst\n\nRequirements\n- Two years of SQL\n- Dashboards in Power BI\n- Reports in Excel";
    expect((await user.say(post, { confirmedAs: "job-post" })).said).toContain("doesn't name the employer");
    user.model = model;
    expect((await user.say("Skip")).said).toContain("What happened");
    expect((await user.say("Skip")).said).not.toContain("?");
  },
);

it("takes no for the answer to a form's question, and Skip for none", async () => {
  const { user } = await applicant();
  const ask = "Answer this: Will you require visa sponsorship?";
  await user.say(ask);
  await user.say("Skip");
  expect(await user.draft("answer")).toBeUndefined();
  await user.say(ask);
  await user.say("no");
  expect((await user.draft("answer")).text).toBe("No.");
});
