import { insertSavedAnswer, insertWording, listSavedAnswers, renewReply, startReply } from "@sincerely/db";
import { dumpTables } from "@sincerely/db/testing";
import { afterAll, describe, expect, it } from "vitest";
import { startTestServer } from "@/lib/testing";
import { allRoutes } from "@/lib/testing/all-routes";
import { say, userWithLetter } from "@/lib/testing/first-letter";

const server = await startTestServer(allRoutes);
afterAll(server.close);

const owner = await userWithLetter(server, "data-analyst");
const other = await userWithLetter(server, "ward-nurse");

const wording = { id: "close", draftId: null, part: "close", kind: "cover-letter", facts: [], added: null };
await insertWording(server.db, owner.user.id, { ...wording, text: "Call Marisol." });
const answer = { draftId: null, question: "Who can we call?", text: "Marisol.", createdAt: new Date() };
await insertSavedAnswer(server.db, owner.user.id, answer);

const OPEN_TO_ALL = /^\/api\/(auth|health)/;
const OWNERS_IDS = {
  applications: owner.application.id,
  drafts: owner.draft.id,
  resumes: owner.resume.id,
  notes: owner.note.id,
  wordings: wording.id,
  answers: (await listSavedAnswers(server.db, owner.user.id))[0].id,
  user: "thanks",
};
// Its id names a kind of sentence or a fact, and no row of anyone's.
const BY_NAME = "/api/user/learning/cuts/[id]";
// Valid bodies, so that a refusal is about who is asking and not about what they sent.
const BODIES = {
  "PUT /api/drafts/[id]": { baseRevision: 1, cause: "edited", text: "", subject: null, origins: [] },
  "PATCH /api/applications/[id]": { company: "Taken" },
  "PATCH /api/resumes/[id]": { label: "Taken" },
  "PATCH /api/drafts/[id]": { limit: { max: 5, unit: "words" } },
  "POST /api/applications/[id]/drafts": { fromDraftId: other.draft.id },
  "POST /api/drafts/[id]/revise": {},
  "POST /api/drafts/[id]/patches": {},
  "POST /api/drafts/[id]/vouch": { start: 0, end: 4, quote: "Dear" },
  "DELETE /api/drafts/[id]/vouch": { claim: "I fly.", words: "fly" },
  "POST /api/applications/[id]/plan": { type: "motive", text: "Planted" },
  "PATCH /api/notes/[id]": { text: "Planted" },
  "PUT /api/drafts/[id]/wordings": { ids: [] },
  "PATCH /api/wordings/[id]": { text: "Planted" },
  "PATCH /api/answers/[id]": { text: "Planted" },
  "POST /api/notes": { text: "Planted" },
  "DELETE /api/user/account": { password: owner.user.password },
  "PATCH /api/user/writing-style": { nudge: "more-formal" },
};

const QUERIES = { "DELETE /api/chat": `?messageId=${crypto.randomUUID()}` };

const endpoints = Object.entries(allRoutes)
  .filter(([path]) => !OPEN_TO_ALL.test(path))
  .flatMap(([path, module]) =>
    Object.keys(module)
      .filter((name) => /^[A-Z]+$/.test(name))
      .map((method) => ({ method, path })),
  );

const send = (client, { method, path }, headers) =>
  client[method.toLowerCase()](
    path.replace("[id]", OWNERS_IDS[path.split("/")[2]]) + (QUERIES[`${method} ${path}`] ?? ""),
    BODIES[`${method} ${path}`],
    headers,
  );

async function userData() {
  const { request_counts: _counts, ...tables } = await dumpTables(server.db);
  return tables;
}

async function expectRefused(status, request) {
  const before = await userData();
  expect((await request()).status).toBe(status);
  expect(await userData()).toEqual(before);
}

describe.each(endpoints)("$method $path", (endpoint) => {
  it("needs a login", () => expectRefused(401, () => send(server.signedOut, endpoint)));

  it("refuses another origin", () =>
    expectRefused(403, () => send(owner.user, endpoint, { origin: "https://other.example" })));

  it.runIf(endpoint.path.includes("[id]") && endpoint.path !== BY_NAME)("hides one user's data from another", () =>
    expectRefused(404, () => send(other.user, endpoint)),
  );
});

it.each([
  [
    "reusing a draft",
    () => other.user.post(`/api/applications/${other.application.id}/drafts`, { fromDraftId: owner.draft.id }),
  ],
  ["reading a chat", () => other.user.get(`/api/chat?applicationId=${owner.application.id}`)],
  ["writing in a chat", () => say(other.user, "another version", owner.application.id)],
  [
    "replacing a resume",
    () =>
      other.user.post(
        `/api/resumes?replace=${owner.resume.id}`,
        "Ana Lee\nana@example.com\n\nExperience\nCook, Olive Cafe, 2020 - 2023\n- Ran the grill",
      ),
  ],
  [
    "borrowing a resume",
    () => other.user.patch(`/api/applications/${other.application.id}`, { resumeId: owner.resume.id }),
  ],
])("refuses %s of another user's", (_what, request) => expectRefused(404, request));

it("lets only its own user stop a reply", async () => {
  const messageId = crypto.randomUUID();
  const isRunning = () => renewReply(server.db, owner.user.id, messageId, null);
  await startReply(server.db, owner.user.id, messageId, 60_000);
  await other.user.delete(`/api/chat?messageId=${messageId}`);
  expect(await isRunning()).toBe(true);
  await owner.user.delete(`/api/chat?messageId=${messageId}`);
  expect(await isRunning()).toBe(false);
});

it("lists only the user's own data", async () => {
  for (const path of ["/api/applications", "/api/profile", "/api/answers", "/api/chat", "/api/wordings"]) {
    expect(await (await other.user.get(path)).text()).not.toMatch(/Nimbrel|Marisol/);
  }
});
