import { createTestDatabase, dumpTables } from "@sincerely/db/testing";
import { scriptedModel } from "@sincerely/models/testing";
import { coversText, wholeTextFrom } from "@sincerely/prose";
import { removeApplication } from "@sincerely/workspace";
import { afterAll, expect, it } from "vitest";
import { chatUser } from "../testing";
import { editDraft } from "./edit-draft";
import { decidePatches, proposeRevision } from "./proposals";
import { startDraft } from "./start-draft";

const { db, close } = await createTestDatabase();
afterAll(close);

const INVOICES = "I found $4M in duplicate carrier invoices by matching billing records against shipment logs.";
const STOCKOUTS = "I built an Excel reorder model that reduced stockouts by 28% across 26 stores.";
const STORY = "When a flood closed the depot, I drove through the night to rescue the archive.";
const letter = (...paragraphs) => ["Dear Dana Whitlock,", ...paragraphs, "Sincerely,\nMarisol Quiñones"].join("\n\n");

async function withOffer(text = letter(INVOICES, STOCKOUTS, STORY)) {
  const user = await chatUser(db);
  await user.pastePost();
  const desk = await user.desk();
  const { id } = await startDraft(desk, user.applicationId, { text });
  const { draft } = await proposeRevision(desk, id, {});
  const type = async (typed) => {
    const edit = { text: typed, subject: null, origins: wholeTextFrom("typed", typed), cause: "edited" };
    return editDraft(desk, id, { ...edit, baseRevision: (await user.draft()).revision });
  };
  const decide = (accept, reject = []) => decidePatches(desk, id, { accept, reject });
  return { user, draft, type, decide, ids: draft.proposal.patches.map((patch) => patch.id) };
}

it("offers patches without touching the text, and leaves a story alone", async () => {
  const { draft } = await withOffer();
  expect(draft.text).toBe(letter(INVOICES, STOCKOUTS, STORY));
  expect(draft.proposal.patches.map(({ quote }) => quote)).toEqual([INVOICES, STOCKOUTS]);
});

it("applies what is accepted as a new version, with only the changed words from the patch", async () => {
  const { decide, ids, draft: before } = await withOffer();
  const { draft } = await decide([ids[0]], [ids[1]]);

  expect(draft).toMatchObject({
    text: letter(INVOICES.replace("$4M", "$1.2M"), STOCKOUTS, STORY),
    version: before.version + 1,
  });
  expect(draft.proposal.patches).toEqual([]);
  expect(coversText(draft.origins, draft.text)).toBe(true);
  const patched = draft.origins.filter(({ origin }) => origin === "patch");
  expect(patched.map(({ start, end }) => draft.text.slice(start, end).trim())).toEqual(["$1.2M"]);
});

it("follows a sentence that the user has moved", async () => {
  const { decide, ids, type } = await withOffer();
  await type(letter("Good morning to you all.", STOCKOUTS, INVOICES));
  const { draft } = await decide(ids);
  expect(draft.text).toBe(
    letter("Good morning to you all.", STOCKOUTS.replace("28%", "18%"), INVOICES.replace("$4M", "$1.2M")),
  );
});

it("asks again for a sentence that the user has reworded, and overwrites nothing", async () => {
  const { decide, ids, type } = await withOffer();
  const reworded = INVOICES.replace("I found", "I uncovered");
  await type(letter(reworded, STOCKOUTS));
  const { draft, notices } = await decide([ids[0]]);

  expect([draft.text, notices]).toEqual([letter(reworded, STOCKOUTS), [expect.stringContaining("looked at it again")]]);
  expect(draft.proposal.patches).toMatchObject([{ replacement: reworded.replace("$4M", "$1.2M") }, { id: ids[1] }]);
});

it("keeps one named vector for each sentence, and none once the application is gone", async () => {
  const { user, draft, type } = await withOffer();
  const vectors = async () => (await dumpTables(db)).sentence_vectors.filter(({ draftId }) => draftId === draft.id);
  await type("One is here. Two is here.");
  expect(await vectors()).toMatchObject(Array(2).fill({ embedder: expect.stringContaining("grams") }));
  await removeApplication(db, user.userId, user.applicationId);
  expect(await vectors()).toEqual([]);
});

it("revises from the chat, and says when a request needs a model", async () => {
  const { user } = await withOffer(letter(INVOICES.replace("$4M", "$1.2M"), STOCKOUTS.replace("28%", "18%")));
  expect((await user.say("drop the part about Excel")).results).toMatchObject([{ kind: "reviseDraft", patches: 1 }]);
  expect((await user.draft()).proposal.patches).toMatchObject([
    { quote: expect.stringContaining("Excel"), replacement: "" },
  ]);
  expect((await user.say("translate it into French")).results[0].error).toMatch(/needs a model.*Settings/);
  expect((await user.draft()).proposal.patches).toHaveLength(1);
});

it("keeps an earlier suggestion on offer beside a new one, and says when one takes another's place", async () => {
  const { user } = await withOffer(letter(INVOICES.replace("$4M", "$1.2M"), STOCKOUTS.replace("28%", "18%")));
  await user.say("change found to spotted");
  await user.say("change built to made");
  expect((await user.draft()).proposal.patches).toHaveLength(2);
  await user.say("change stores to shops");
  expect((await user.draft()).proposal.patches[1].replacement).toMatch(/^I made .* shops\.$/);
  expect((await user.say("change built to wrote")).said).toContain("takes the place of an earlier suggestion");
});

it("repairs a model's draft before it is stored, and shows that model no more than the passage", async () => {
  const mended = INVOICES.replace("$4M", "$1.2M");
  const unfilled = INVOICES.replace("$4M", "[amount]");
  const model = scriptedModel(letter(STORY, "I would be glad to talk.", unfilled), mended, "YES");
  const user = await chatUser(db, { model });
  expect((await user.pastePost()).results[1]).toMatchObject({ errors: 0 });

  expect((await user.draft()).text).toBe(letter(STORY, "I would be glad to talk.", mended));
  expect(model.calls).toHaveLength(3);
  expect(JSON.stringify(model.calls.slice(1))).not.toContain("flood");
});
