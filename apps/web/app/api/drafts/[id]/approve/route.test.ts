import { storeDraft } from "@sincerely/ai/testing";
import { findDraft } from "@sincerely/db";
import { CASUAL_SAMPLE, FORMAL_SAMPLE } from "@sincerely/prose/testing";
import { afterAll, expect, test } from "vitest";
import { startTestServer } from "@/lib/testing";
import * as approveRoute from "./route";

const server = await startTestServer({ "/api/drafts/[id]/approve": approveRoute });
afterAll(server.close);
const owner = await server.signUp();

test("approves a draft, and counts it once", async () => {
  const { id } = await storeDraft(server.db, owner.id, FORMAL_SAMPLE);
  const approve = async () => (await owner.post(`/api/drafts/${id}/approve`)).json();
  const first = await approve();
  expect(first).toMatchObject({ kind: "updateWritingStyle", ok: true, counted: true, draftId: id, sampleCount: 1 });
  expect(await approve()).toEqual({ ...first, counted: false, canUndo: false });
  expect(await findDraft(server.db, owner.id, id)).toMatchObject({ approvedAt: expect.any(Date) });
});

test("no one else can approve it", async () => {
  const { id } = await storeDraft(server.db, owner.id, FORMAL_SAMPLE);
  const other = await server.signUp();
  expect((await server.signedOut.post(`/api/drafts/${id}/approve`)).status).toBe(401);
  expect((await other.post(`/api/drafts/${id}/approve`)).status).toBe(404);
  expect(await findDraft(server.db, owner.id, id)).toMatchObject({ approvedAt: null });
});

test("learns from pasted text only when the body says so", async () => {
  const { id } = await storeDraft(server.db, owner.id, CASUAL_SAMPLE, "pasted");
  const approve = (body?: object) => owner.post(`/api/drafts/${id}/approve`, body);
  expect((await (await approve()).json()).pastedWords).toBeGreaterThan(0);
  expect((await approve({ learnFromPasted: "yes" })).status).toBe(400);
  expect(await (await approve({ learnFromPasted: true })).json()).toMatchObject({ counted: true, pastedWords: 0 });
});

test("an empty draft is 400", async () => {
  const { id } = await storeDraft(server.db, owner.id, "");
  expect((await owner.post(`/api/drafts/${id}/approve`)).status).toBe(400);
});
