import type { DraftKind, Origin } from "@sincerely/core";
import { findDraft, findFingerprint, listLessons, saveDraftChange, saveWrittenDraft } from "@sincerely/db";
import { createTestDatabase, createTestUser } from "@sincerely/db/testing";
import { measureStyle, wholeTextFrom } from "@sincerely/prose";
import { CASUAL_SAMPLE, FORMAL_SAMPLE } from "@sincerely/prose/testing";
import { afterAll, expect, test } from "vitest";
import { storeDraft } from "../testing/store-draft";
import { buildStyleGuidance } from "./guidance";
import { approveDraft } from "./learn-from-approval";
import { learnFromSample } from "./learn-from-sample";
import { viewWritingStyle } from "./load";
import { resetWritingStyle, tuneWritingStyle } from "./tune";
import { undoLearning } from "./undo";

const { db, close } = await createTestDatabase();
afterAll(close);

const WRITTEN = "I am writing to apply for the position — a role that I have admired for 6 years.";
const BREEZY = "Honestly, I'd love this job! It's just my thing. I'm quick, and I don't fuss. Let's chat soon!";

async function write(userId: string, text = WRITTEN, kind: DraftKind = "cover-letter") {
  const { applicationId } = await storeDraft(db, userId, text);
  const content = { text, subject: null, origins: wholeTextFrom("writer", text), writer: "built-in" };
  return (
    await saveWrittenDraft(db, userId, { applicationId, kind, question: "", limit: null, earlierJob: null }, content)
  ).id;
}

async function append(userId: string, draftId: string, words: string, origin: Origin = "typed") {
  const base = await findDraft(db, userId, draftId);
  if (!base) throw new Error("No such draft");
  const text = `${base.text} ${words}`;
  const origins = [...base.origins, { start: base.text.length, end: text.length, origin }];
  await saveDraftChange(db, userId, base, {
    content: { text, subject: null, origins },
    cause: "edited",
    newVersion: true,
  });
  return draftId;
}

async function formalUser() {
  const userId = await createTestUser(db);
  await learnFromSample(db, userId, measureStyle(FORMAL_SAMPLE));
  return { userId, before: await viewWritingStyle(db, userId) };
}

const wordsLearned = async (userId: string) => (await findFingerprint(db, userId))?.mergeState?.words;

test("says what an edit moved, keeps no words, and can take it back", async () => {
  const { userId, before } = await formalUser();
  const draftId = await append(userId, await write(userId), `${BREEZY} Zanzibarite rocks.`);
  expect(await approveDraft(db, userId, draftId)).toMatchObject({
    canUndo: true,
    moved: expect.arrayContaining(["Less formal", "Shorter sentences", "Uses exclamation marks"]),
  });
  expect(JSON.stringify([await findFingerprint(db, userId), await listLessons(db, userId)])).not.toMatch(
    /zanzibarite/i,
  );
  expect(await undoLearning(db, userId)).toEqual(before);
  expect(await approveDraft(db, userId, draftId)).toMatchObject({ counted: true });
  expect(await approveDraft(db, userId, draftId)).toMatchObject({ counted: false, canUndo: false });
});

test("a second approval counts only what changed since", async () => {
  const userId = await createTestUser(db);
  const draftId = await append(userId, await write(userId), BREEZY);
  await approveDraft(db, userId, draftId);
  expect(await wordsLearned(userId)).toBe(18);
  await approveDraft(db, userId, await append(userId, draftId, "Call me on Monday."));
  expect(await wordsLearned(userId)).toBe(22);
});

test("pasted text is learned from when the user says so, and once", async () => {
  const userId = await createTestUser(db);
  const draftId = await append(userId, await write(userId), BREEZY, "pasted");
  expect(await approveDraft(db, userId, draftId)).toMatchObject({ pastedWords: 18, descriptors: null });
  for (const counted of [true, false]) {
    expect(await approveDraft(db, userId, draftId, { learnFromPasted: true })).toMatchObject({
      counted,
      habits: { contractions: 1 },
    });
  }
  expect(await approveDraft(db, userId, draftId)).toMatchObject({ pastedWords: 0 });
  expect(await wordsLearned(userId)).toBe(18);
});

test("breezy notes loosen notes and not cover letters, and an override beats both", async () => {
  const { userId, before } = await formalUser();
  for (let number = 0; number < 6; number++) {
    const draftId = await write(userId, `${WRITTEN}\nRef ${number}\n`, "connection-note");
    await approveDraft(db, userId, await append(userId, draftId, BREEZY));
  }
  const note = await viewWritingStyle(db, userId, "connection-note");
  expect(note).toMatchObject({ descriptors: { avgSentenceLen: "short" }, habits: { contractions: 1 } });
  expect(note.descriptors?.formality).toBeLessThan(0.45);
  expect(buildStyleGuidance(note.descriptors, note)).toContain("Use contractions");
  expect(await viewWritingStyle(db, userId, "cover-letter")).toEqual({ ...before, sampleCount: 7 });

  await tuneWritingStyle(db, userId, { overrides: { formality: 0.9 } });
  expect(await viewWritingStyle(db, userId, "connection-note")).toMatchObject({
    descriptors: { formality: 0.9 },
    habits: { contractions: null, exclamations: null },
  });
});

test("untouched drafts move nothing that was taught", async () => {
  const { userId, before } = await formalUser();
  expect(await approveDraft(db, userId, await write(userId, CASUAL_SAMPLE))).toMatchObject({
    ...before,
    sampleCount: 2,
    moved: [],
  });
});

test("a letter without figures does not claim that the user gives them", async () => {
  const userId = await createTestUser(db);
  expect(await approveDraft(db, userId, await write(userId))).toMatchObject({
    unknown: expect.arrayContaining(["usesMetrics"]),
  });
});

test("with learning off an approval teaches nothing, even after a reset", async () => {
  const userId = await createTestUser(db);
  await tuneWritingStyle(db, userId, { learning: false });
  await resetWritingStyle(db, userId);
  const draftId = await append(userId, await write(userId), BREEZY);
  expect(await approveDraft(db, userId, draftId)).toMatchObject({
    ok: true,
    counted: false,
    learning: false,
    descriptors: null,
  });
  await tuneWritingStyle(db, userId, { learning: true });
  expect(await approveDraft(db, userId, draftId)).toMatchObject({ counted: true });
});
