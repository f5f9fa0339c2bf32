import { createTestDatabase } from "@sincerely/db/testing";
import { scriptedModel } from "@sincerely/models/testing";
import { wholeTextFrom } from "@sincerely/prose";
import { afterAll, expect, it } from "vitest";
import { editDraft } from "../drafts/edit-draft";
import { chatUser } from "../testing";
import { editPlan } from "./edit-plan";

const { db, close } = await createTestDatabase();
afterAll(close);

const letter = (body) =>
  `Dear Dana Whitlock,\n\n${body}Please consider me for the role.\n\nSincerely,\nMarisol Quiñones`;
const FIRST = letter("I found $1.2M in duplicate carrier invoices. ");

/** Leaves that fact out of a model's letter. `rewriting` is what the model then does. */
async function leaveOut(rewriting) {
  const user = await chatUser(db, { model: scriptedModel(FIRST, () => rewriting(user)) });
  await user.pastePost();
  const { plan } = await user.application();
  const { key } = plan.themes.flatMap(({ facts }) => facts).find(({ text }) => text.includes("$1.2M"));
  const outcome = await editPlan(await user.desk(), user.applicationId, { type: "leave-out", fact: key });
  return { outcome: outcome.letter, draft: await user.draft(), prompt: JSON.stringify(user.model.calls[1].prompt) };
}

it("has a model write its own letter again, without the fact", async () => {
  const { outcome, draft, prompt } = await leaveOut(() => ({ say: letter("") }));
  expect([outcome, draft.text, draft.writer]).toEqual(["rewritten", letter(""), "scripted"]);
  expect(prompt).not.toContain("$1.2M");
});

it("offers the change when the model fails", async () => {
  const { outcome, draft } = await leaveOut(() => ({ say: " " }));
  expect([outcome, draft.text]).toEqual(["proposed", FIRST]);
  expect(draft.proposal.patches).toMatchObject([{ quote: expect.stringContaining("$1.2M") }]);
});

it("keeps what the user types while the model writes", async () => {
  const text = `${FIRST}\n\nPS Call me.`;
  const { outcome, draft } = await leaveOut(async (user) => {
    const { id, revision } = await user.draft();
    const origins = wholeTextFrom("writer", text);
    await editDraft(await user.desk(), id, { baseRevision: revision, cause: "edited", text, subject: null, origins });
    return { say: letter("") };
  });
  expect([outcome, draft.text]).toEqual(["proposed", text]);
});
