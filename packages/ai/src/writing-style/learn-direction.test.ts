import { type Origin, SIGN_OFF_WORDS } from "@sincerely/core";
import { findDraft, saveDraftChange } from "@sincerely/db";
import { createTestDatabase, createTestUser } from "@sincerely/db/testing";
import { measureStyle } from "@sincerely/prose";
import { CASUAL_SAMPLE, FORMAL_SAMPLE } from "@sincerely/prose/testing";
import { afterAll, describe, expect, test } from "vitest";
import { decidePatches } from "../drafts/proposals";
import { chatUser } from "../testing/chat-user";
import { storeDraft } from "../testing/store-draft";
import { buildStyleGuidance } from "./guidance";
import { approveDraft } from "./learn-from-approval";
import { learnFromSample } from "./learn-from-sample";

const { db, close } = await createTestDatabase();
afterAll(close);

const LONG =
  "I found $1.2M in duplicate carrier invoices by matching two full years of billing records against the shipment logs of every depot in the region.";
const CLOSE = "I would welcome a conversation about what Nimbrel Logistics needs from this role.";
const OPENING = "I would like to put my name forward for the Data Analyst role at Nimbrel Logistics.\n\nI have been";
const LETTER = `Dear Dana Whitlock,

${OPENING} a Data Analyst at Harrowgate Freight since 2022. I wrote the SQL queries behind a weekly delivery report. ${LONG} I maintain a data dictionary covering 85 tables.

${CLOSE} Thank you for reading.

Sincerely,
Marisol Quiñones`;

/** Replaces a part of a draft as the editor would. */
async function replaceIn(
  userId: string,
  draftId: string,
  old: string | RegExp,
  words: string,
  origin: Origin = "typed",
) {
  const base = await findDraft(db, userId, draftId);
  const start = typeof old === "string" ? base.text.indexOf(old) : base.text.search(old);
  const text = base.text.replace(old, () => words);
  expect(text).not.toBe(base.text);
  const end = start + words.length;
  const origins = [
    { start: 0, end: start, origin: "writer" as const },
    { start, end, origin },
    { start: end, end: text.length, origin: "writer" as const },
  ].filter((range) => range.end > range.start);
  await saveDraftChange(db, userId, base, {
    content: { text, subject: null, origins },
    cause: "edited",
    newVersion: true,
  });
}

async function approveEdit(userId: string, old: string, words: string, origin?: Origin) {
  const { id } = await storeDraft(db, userId, `${LETTER}\n${crypto.randomUUID()}`);
  await replaceIn(userId, id, old, words, origin);
  return approveDraft(db, userId, id);
}

describe.each([
  ["a new user", null],
  ["a casual user", CASUAL_SAMPLE],
  ["a formal user", FORMAL_SAMPLE],
])("%s", (_, sample) => {
  async function user() {
    const userId = await createTestUser(db);
    const taught = sample && (await learnFromSample(db, userId, measureStyle(sample)));
    return { userId, formality: taught?.learned.formality ?? 0.6, sentenceWords: taught?.habits.sentenceWords };
  }

  test.each([
    ["contractions", OPENING, OPENING.replace("I would", "I'd").replace("I have", "I've"), "typed"],
    ["a greeting", "Dear Dana Whitlock,", "Hi Dana,", "typed"],
    ["a close", CLOSE, "I'd love to chat about it!", "typed"],
    [
      "an accepted patch",
      `${CLOSE} Thank you for reading.\n\nSincerely`,
      "I'd love to chat. Thanks!\n\nCheers",
      "patch",
    ],
  ])("who makes a letter more casual by %s is told so, and gets less formality", async (_, old, words, origin) => {
    const { userId, formality } = await user();
    const { moved, learned } = await approveEdit(userId, old, words, origin);
    expect(moved).toContain("Less formal");
    expect(learned.formality).toBeLessThan(formality);
  });

  test("who makes it stiffer gets more", async () => {
    const { userId, formality } = await user();
    const stiff =
      "I should be most grateful for your consideration of the enclosed application at your earliest convenience.";
    const { moved, learned } = await approveEdit(userId, "Thank you for reading.", stiff);
    expect(moved).toContain("More formal");
    expect(learned.formality).toBeGreaterThan(formality);
  });

  test("who corrects a word moves no tone", async () => {
    const { userId, formality } = await user();
    expect(await approveEdit(userId, "weekly", "monthly")).toMatchObject({ moved: [], learned: { formality } });
  });

  test("who trims a long sentence does not get longer ones", async () => {
    const { userId, sentenceWords = null } = await user();
    const trimmed =
      "I caught $1.2M of double billing when I checked two years of carrier bills against what each depot had really shipped.";
    const { habits, moved } = await approveEdit(userId, LONG, trimmed);
    expect(habits.sentenceWords).toBe(sentenceWords);
    expect(moved).not.toContain("Longer sentences");
  });
});

test("each sign-off is learned as itself, in place of the one before, and asked of a model as itself", async () => {
  const userId = await createTestUser(db);
  for (const [signOff, words] of Object.entries(SIGN_OFF_WORDS).slice(1)) {
    const { habits, descriptors } = await approveEdit(userId, "Sincerely", words);
    expect(habits.signOff).toBe(signOff);
    expect(buildStyleGuidance(descriptors, { habits })).toContain(`Sign off with "${words}".`);
  }
});

test("a sign-off that is not in the table teaches none, and unlearns none", async () => {
  const userId = await createTestUser(db);
  await approveEdit(userId, "Sincerely", "Take care");
  for (const words of ["Onwards", "Warm regards from Leeds", "Love"]) {
    expect(await approveEdit(userId, "Sincerely", words)).toMatchObject({ habits: { signOff: "take-care" } });
  }
});

test("a sign-off that was asked for in the chat ends the next letter too", async () => {
  const user = await chatUser(db);
  await user.pastePost();
  await user.say("Sign off with Best wishes");
  const { id, proposal } = await user.draft();
  await decidePatches(await user.desk(), id, { accept: proposal.patches.map((patch) => patch.id), reject: [] });
  expect((await approveDraft(db, user.userId, id)).moved).toContain("Signs off “Best wishes”");
  await user.pastePost("backend-engineer");
  expect((await user.draft()).text).toContain("\n\nBest wishes,\n");
});

test("an approved letter is in the user's voice, and what they wrote in it draws no voice warning", async () => {
  const user = await chatUser(db);
  await learnFromSample(db, user.userId, measureStyle(FORMAL_SAMPLE));
  await user.pastePost();
  const { id } = await user.draft();
  const own = "Hey, it's super cool stuff — honestly I'd love to chat about it, yeah!";
  await replaceIn(user.userId, id, /(?<=\n\n).*(?=\n\n.*\n.*$)/, own);
  const warnedOf = ({ check }) =>
    check.problems.filter(({ category, quote }) => category === "voice" && own.includes(quote));
  const before = await user.draft();
  expect(before.check.voice.nearness).toBeLessThan(0.55);
  expect(warnedOf(before)).not.toEqual([]);

  await approveDraft(db, user.userId, id);
  const after = await user.draft();
  expect([after.check.voice, warnedOf(after)]).toEqual([{ nearness: 1, reasons: [] }, []]);
});
