import { createTestDatabase } from "@sincerely/db/testing";
import { afterAll, expect, it } from "vitest";
import { proposeRevision } from "../drafts/proposals";
import { startDraft } from "../drafts/start-draft";
import { chatUser } from "../testing";

const { db, close } = await createTestDatabase();
afterAll(close);

it("proofreads a selection, and nothing outside it", async () => {
  const text =
    "Dear Dana Whitlock,\n\nI would definately like to talk. Thank you for your consideratoin.\n\nSincerely,\nMarisol Quiñones";
  const user = await chatUser(db);
  await user.pastePost();
  const desk = await user.desk();
  const { id } = await startDraft(desk, user.applicationId, { text });

  const start = text.indexOf("Thank");
  const { draft } = await proposeRevision(desk, id, { ask: "proofread this", selection: { start, end: start + 5 } });
  expect(draft.proposal.patches.map(({ replacement }) => replacement)).toEqual(["Thank you for your consideration."]);
});
