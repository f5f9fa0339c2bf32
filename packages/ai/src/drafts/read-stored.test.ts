import { createTestDatabase, dumpTables } from "@sincerely/db/testing";
import { wholeTextFrom } from "@sincerely/prose";
import { afterAll, expect, it, onTestFinished, vi } from "vitest";
import { caseFile } from "../testing/cases";
import { chatUser } from "../testing/chat-user";
import { editDraft } from "./edit-draft";
import { findSlot, generateDraft } from "./generate-draft";
import { readApplication, readDraft } from "./read-stored";
import { viewApplication } from "./views";

const { db, close } = await createTestDatabase();
afterAll(close);

const WIDTHS = { meaning: 384, state: 768 };

/** Models with no opinion, which count what they are asked. */
function countingModels() {
  const models = {
    pairs: 0,
    meaningOf: async () => Array(WIDTHS.meaning).fill(WIDTHS.meaning ** -0.5),
    async readPair(_premise, hypothesis) {
      models.pairs++;
      const state = () => new Float32Array(WIDTHS.state);
      return { logits: [0, 0, 0], whole: state(), words: hypothesis.map(state) };
    },
  };
  return models;
}

const UNREAD = "I rebuilt the stock reports and enjoyed it.";
const broken = () => Promise.reject(new Error("The model stopped."));
const BROKEN = { models: { meaningOf: broken, readPair: broken }, judge: broken };

async function withLetter(readers, readersAtFirst = readers) {
  const user = await chatUser(db);
  const { errors } = await user.say(caseFile("data-analyst", "job.txt"), {}, { readers: readersAtFirst });
  expect(errors).toEqual([]);
  const view = () => viewApplication(db, user.userId, user.applicationId, readers);
  return { desk: { ...(await user.desk()), readers }, id: user.applicationId, view };
}

it("ranks the facts for a first letter and reads it, and stores none of their words", async () => {
  const { view } = await withLetter({ models: countingModels() });
  const { requirementsRead, drafts } = await view();
  expect(requirementsRead).toBe("meaning");
  expect(drafts[0]).toMatchObject({ reading: "models", check: { meaning: { unread: 0 } } });
  const { verdicts } = await dumpTables(db);
  expect(verdicts.length).toBeGreaterThan(0);
  expect(JSON.stringify(verdicts.map(({ digest, verdict }) => [digest, verdict]))).not.toMatch(/ |SQL/);
});

it("shows an application without asking the models, and ranks it once", async () => {
  const models = countingModels();
  const { desk, id, view } = await withLetter({ models }, {});
  expect([(await view()).requirementsRead, models.pairs]).toEqual(["pending", 0]);

  expect((await readApplication(desk, id)).requirementsRead).toBe("meaning");
  models.pairs = 0;
  expect([(await readApplication(desk, id)).requirementsRead, models.pairs]).toEqual(["meaning", 0]);
});

it("saves an edit unread, and reads it when asked", async () => {
  const models = countingModels();
  const { desk, view } = await withLetter({ models });
  const [{ id, revision, ...draft }] = (await view()).drafts;
  const text = draft.text.replace("\n\n", "\n\nI rebuilt the warehouse's stock reports.\n\n");
  const edit = { baseRevision: revision, cause: "edited", text, subject: null, origins: wholeTextFrom("typed", text) };
  models.pairs = 0;
  expect((await editDraft(desk, id, edit)).check.meaning.unread).toBeGreaterThan(0);
  expect(models.pairs).toBe(0);
  expect((await readDraft(desk, id)).check.meaning).toEqual({ by: "models", unread: 0 });
});

it("writes and answers all the same when every reader fails", async () => {
  const { desk, id } = await withLetter(BROKEN);
  const { requirementsRead, drafts } = await readApplication(desk, id);
  expect(requirementsRead).toBe("words");
  const { status } = await readDraft(desk, drafts[0].id);
  expect(status).toContainEqual(expect.objectContaining({ id: "meaning", state: "unchecked" }));
});

it("calls a judge that fails once for a new draft, though both the repair and the last check would ask", async () => {
  const { desk, id } = await withLetter({});
  const judge = vi.fn(async ({ sentences }) => sentences.map(() => null));
  const writer = { ...desk.writer, usesModel: true, write: async () => ({ text: UNREAD, subject: null, notices: [] }) };
  const order = { kind: "cover-letter" };
  await generateDraft({ ...desk, writer, readers: { judge } }, await findSlot(db, desk.userId, id, order), order);
  expect(judge).toHaveBeenCalledOnce();
});

it("keeps what was ranked when time runs out, and goes on from there", async () => {
  const models = countingModels();
  const { desk, id } = await withLetter({ models }, {});
  const time = new AbortController();
  const clock = vi.spyOn(AbortSignal, "timeout").mockReturnValueOnce(time.signal);
  onTestFinished(() => clock.mockRestore());
  // By then the first line has been ranked.
  const meaningOf = () => (models.pairs > 10 ? new Promise(() => time.abort()) : models.meaningOf());
  const slow = { ...desk, readers: { models: { ...models, meaningOf } } };
  expect((await readApplication(slow, id)).requirementsRead).toBe("pending");
  expect((await readApplication(desk, id)).requirementsRead).toBe("meaning");
});

it("is held by models that hang only until Stop, or for half a minute in all", async () => {
  const { desk, id } = await withLetter({});
  const order = { kind: "cover-letter" };
  const slot = await findSlot(db, desk.userId, id, order);
  const write = (meaningOf, options) =>
    generateDraft({ ...desk, readers: { models: { meaningOf } } }, slot, order, options);

  const stop = new AbortController();
  await expect(write(() => new Promise(() => stop.abort()), { signal: stop.signal })).rejects.toThrow(/abort/);

  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"], shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  const hangs = vi.fn(() => new Promise(() => vi.advanceTimersByTime(30_000)));
  expect((await write(hangs)).outcome.version).toBe(2);
  expect(hangs).toHaveBeenCalledOnce();
});
