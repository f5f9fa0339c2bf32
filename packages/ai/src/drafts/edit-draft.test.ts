import { markDraftApproved } from "@sincerely/db";
import { createTestDatabase } from "@sincerely/db/testing";
import { ngramEmbedder } from "@sincerely/evidence";
import { wholeTextFrom } from "@sincerely/prose";
import { afterAll, expect, it } from "vitest";
import { chatUser } from "../testing";
import { editDraft, viewVersions } from "./edit-draft";

const { db, close } = await createTestDatabase();
afterAll(close);

async function startEditing() {
  const user = await chatUser(db);
  await user.pastePost();
  const { id, text: written } = await user.draft();
  const save = async (text, { now, ...edit } = {}) => {
    const baseRevision = edit.baseRevision ?? (await user.draft()).revision;
    const content = { text, subject: null, origins: wholeTextFrom("typed", text) };
    return editDraft(
      { db, userId: user.userId, embedder: ngramEmbedder },
      id,
      { ...content, cause: "edited", ...edit, baseRevision },
      now,
    );
  };
  const versions = async () => (await viewVersions(db, user.userId, id)).map(({ text }) => text).reverse();
  return { user, id, written, save, versions };
}

it("keeps the writer's version, and makes one version of a sitting", async () => {
  const { written, save, versions } = await startEditing();
  await save("One.");
  await save("One. Two.");
  await save("One. Two. Later.", { now: new Date(Date.now() + 3_600_000) });
  expect(await versions()).toEqual([written, "One. Two.", "One. Two. Later."]);
});

it("never overwrites an approved version, or one that a large cut would lose", async () => {
  const { user, id, written, save, versions } = await startEditing();
  await save("Approved.");
  await markDraftApproved(db, user.userId, id);
  expect((await save("Approved, then grown.")).approvedAt).toBeNull();
  await save("");
  expect(await versions()).toEqual([written, "Approved.", "Approved, then grown.", ""]);
});

it("lets one of two saves from the same revision win, and refuses the other", async () => {
  const { user, save } = await startEditing();
  const outcomes = await Promise.allSettled(["Left.", "Right."].map((text) => save(text, { baseRevision: 1 })));
  const [winner] = outcomes.filter(({ status }) => status === "fulfilled");
  expect(outcomes.filter(({ reason }) => reason?.code === "conflict")).toHaveLength(1);
  expect((await user.draft()).text).toBe(winner.value.text);
});

it("accepts a save that is sent twice", async () => {
  const { save } = await startEditing();
  expect(await save("Once.", { baseRevision: 1 })).toEqual(await save("Once.", { baseRevision: 1 }));
});

it("checks what was saved", async () => {
  const { save } = await startEditing();
  const { check } = await save("I found $7M in duplicate carrier invoices.");
  expect(check.problems).toContainEqual(expect.objectContaining({ category: "fact", severity: "error" }));
});
