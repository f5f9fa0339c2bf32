import { findDraft } from "@sincerely/db";
import { createTestDatabase, createTestUser } from "@sincerely/db/testing";
import { FORMAL_SAMPLE } from "@sincerely/prose/testing";
import { afterAll, expect, test } from "vitest";
import { storeDraft } from "../testing/store-draft";
import { approveDraft } from "./learn-from-approval";
import { undoApproval } from "./undo-approval";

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
