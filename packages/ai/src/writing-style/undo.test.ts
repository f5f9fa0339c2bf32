import { MAX_RECENT_LESSONS } from "@sincerely/core";
import { findDraft, findFingerprint, saveDraftChange } from "@sincerely/db";
import { createTestDatabase, createTestUser } from "@sincerely/db/testing";
import { measureStyle } from "@sincerely/prose";
import { CASUAL_SAMPLE, FORMAL_SAMPLE, TECHNICAL_SAMPLE } from "@sincerely/prose/testing";
import { afterAll, expect, test } from "vitest";
import { storeDraft } from "../testing/store-draft";
import { approveDraft } from "./learn-from-approval";
import { learnFromSample } from "./learn-from-sample";
import { resetWritingStyle } from "./tune";
import { recentLessons, undoApproval, undoLearning } from "./undo";

const { db, close } = await createTestDatabase();
afterAll(close);

async function approved() {
  const userId = await createTestUser(db);
  const { id: draftId } = await storeDraft(db, userId, FORMAL_SAMPLE, "typed");
  await approveDraft(db, userId, draftId);
  return { userId, draftId, mark: async () => (await findDraft(db, userId, draftId)).approvedAt };
}

test("takes back the mark and the learning, so that approving again counts", async () => {
  const { userId, draftId, mark } = await approved();
  expect(await undoApproval(db, userId, { draftId, taught: true })).toMatchObject({ sampleCount: 0 });
  expect(await mark()).toBeNull();
  expect(await approveDraft(db, userId, draftId)).toMatchObject({ counted: true, sampleCount: 1 });
});

test("leaves earlier learning alone when this approval taught nothing", async () => {
  const { userId, draftId, mark } = await approved();
  expect(await undoApproval(db, userId, { draftId, taught: false })).toMatchObject({ sampleCount: 1 });
  expect(await mark()).toBeNull();
  expect(await approveDraft(db, userId, draftId)).toMatchObject({ counted: false });
});

test("does not reach another user's draft", async () => {
  const { draftId, mark } = await approved();
  const undoing = undoApproval(db, await createTestUser(db), { draftId, taught: false });
  await expect(undoing).rejects.toMatchObject({ code: "not-found" });
  expect(await mark()).not.toBeNull();
});

const teach = (userId: string, sample: string) => learnFromSample(db, userId, measureStyle(sample));

/** The fingerprint of someone who gave only these samples. */
async function taughtOnly(...samples: string[]) {
  const userId = await createTestUser(db);
  for (const sample of samples) await teach(userId, sample);
  return findFingerprint(db, userId);
}

async function appendTo(userId: string, draftId: string, words: string, origin: "typed" | "pasted") {
  const base = await findDraft(db, userId, draftId);
  const text = `${base.text}\n\n${words}`;
  const content = {
    text,
    subject: null,
    origins: [...base.origins, { start: base.text.length, end: text.length, origin }],
  };
  await saveDraftChange(db, userId, base, { content, cause: "edited", newVersion: true });
}

test("undoing an approval keeps a later sample, also when the draft has been edited since", async () => {
  const { userId, draftId } = await approved();
  await teach(userId, CASUAL_SAMPLE);
  await appendTo(userId, draftId, "One more thing.", "typed");
  await undoApproval(db, userId, { draftId, taught: true });
  expect(await findFingerprint(db, userId)).toEqual(await taughtOnly(CASUAL_SAMPLE));
});

test("undoing an approval takes back its edits and its pasted text together", async () => {
  const { userId, draftId } = await approved();
  const before = await findFingerprint(db, userId);
  await appendTo(userId, draftId, "Honestly, I'd love to hear from you soon!", "typed");
  await appendTo(userId, draftId, "It's been great fun, and I can't wait to do more of it.", "pasted");
  await approveDraft(db, userId, draftId, { learnFromPasted: true });
  expect((await recentLessons(db, userId)).map(({ source }) => source)).toEqual(["pasted", "approval", "approval"]);
  await undoApproval(db, userId, { draftId, taught: true });
  expect(await findFingerprint(db, userId)).toEqual(before);
});

test("an approval whose lesson was undone in Settings loses only its mark", async () => {
  const { userId, draftId, mark } = await approved();
  await undoLearning(db, userId);
  expect(await mark()).not.toBeNull();
  await teach(userId, CASUAL_SAMPLE);
  expect(await undoApproval(db, userId, { draftId, taught: true })).toMatchObject({ sampleCount: 1 });
  expect(await mark()).toBeNull();
});

test.each([
  [0, 1],
  [1, 0],
  [1, 2],
  [2, 0],
])("undoing lesson %i and then %i leaves what the rest alone would have taught", async (...order) => {
  const samples = [CASUAL_SAMPLE, FORMAL_SAMPLE, TECHNICAL_SAMPLE];
  const userId = await createTestUser(db);
  for (const sample of samples) await teach(userId, sample);
  const ids = (await recentLessons(db, userId)).map(({ id }) => id).reverse();
  const left = new Set(samples);
  for (const index of order) {
    await undoLearning(db, userId, ids[index]);
    left.delete(samples[index]);
    expect(await findFingerprint(db, userId)).toEqual(await taughtOnly(...left));
  }
  expect(await teach(userId, samples[order[0]])).toMatchObject({ counted: true });
});

test("lessons are listed newest first with what each moved, and go with a reset", async () => {
  const { userId } = await approved();
  await teach(userId, CASUAL_SAMPLE);
  expect(await recentLessons(db, userId)).toMatchObject([
    { source: "sample", kind: null, moved: expect.arrayContaining(["Less formal"]) },
    { source: "approval", kind: "cover-letter", moved: expect.arrayContaining(["More formal"]) },
  ]);
  await resetWritingStyle(db, userId);
  expect(await teach(userId, CASUAL_SAMPLE)).toMatchObject({ counted: true });
  expect(await recentLessons(db, userId)).toHaveLength(1);
});

test("an old lesson stays learned, and its approval says that it cannot be undone", async () => {
  const { userId, draftId, mark } = await approved();
  const oldest = await findFingerprint(db, userId);
  const casual = measureStyle(CASUAL_SAMPLE);
  for (let more = 0; more < MAX_RECENT_LESSONS; more++)
    await learnFromSample(db, userId, { ...casual, words: 50 + more });
  await expect(undoApproval(db, userId, { draftId, taught: true })).rejects.toMatchObject({ code: "nothing-to-undo" });
  expect(await mark()).not.toBeNull();
  for (let more = 0; more < MAX_RECENT_LESSONS; more++) await undoLearning(db, userId);
  await expect(undoLearning(db, userId)).rejects.toMatchObject({ code: "nothing-to-undo" });
  expect(await findFingerprint(db, userId)).toEqual(oldest);
});
