import { compose } from "@sincerely/composer";
import { findDraft, saveDraftChange } from "@sincerely/db";
import { createTestDatabase } from "@sincerely/db/testing";
import { measureStyle, wholeTextFrom } from "@sincerely/prose";
import { FORMAL_SAMPLE } from "@sincerely/prose/testing";
import { afterAll, expect, test } from "vitest";
import { nextLetter } from "../drafts/next-letter";
import { decidePatches } from "../drafts/proposals";
import { chatUser } from "../testing/chat-user";
import { approveDraft } from "./learn-from-approval";
import { learnFromSample } from "./learn-from-sample";
import { viewWritingStyle } from "./load";
import { tuneWritingStyle } from "./tune";
import { recentLessons, undoApproval } from "./undo";

const { db, close } = await createTestDatabase();
afterAll(close);

/** A user who has asked this of their letter and accepted every change. */
async function restyled(ask: string, prepare = async (_userId: string): Promise<unknown> => null) {
  const user = await chatUser(db);
  await prepare(user.userId);
  await user.pastePost();
  const written = (await user.draft()).text;
  await user.say(ask);
  const { id, proposal } = await user.draft();
  expect(proposal.patches).not.toEqual([]);
  await decidePatches(await user.desk(), id, { accept: proposal.patches.map((patch) => patch.id), reject: [] });
  const approve = () => approveDraft(db, user.userId, id, { nextLetter });
  return { userId: user.userId, id, written, approve };
}

const STIFF = /^Dear|sincerely|\bI (?:am|would)\b|consideration|opportunity/gi;
const teachFormal = (userId: string) => learnFromSample(db, userId, measureStyle(FORMAL_SAMPLE));
const setFormal = (userId: string) => tuneWritingStyle(db, userId, { overrides: { formality: 0.9 } });

test.each([
  ["a new user", undefined],
  ["a formal user", teachFormal],
  ["a user who set their formality", setFormal],
])("Less formal, accepted and approved by %s, reaches the next letter and can be undone", async (_, prepare) => {
  const { userId, id, approve } = await restyled("Less formal", prepare);
  const next = async () => compose(await nextLetter(db, userId)).text;
  const stiffness = async () => (await next()).match(STIFF)?.length ?? 0;
  const [letter, stiff] = [await next(), await stiffness()];
  const before = await viewWritingStyle(db, userId);
  expect((await approve()).moved).toContain("Less formal");
  expect((await recentLessons(db, userId))[0].moved).toContain("Less formal");
  expect(await stiffness()).toBeLessThan(stiff);
  expect(await undoApproval(db, userId, { draftId: id, taught: true })).toEqual(before);
  expect(await next()).toBe(letter);
});

test.each([
  ["Use bullet points", { structurePref: "mixed" }, "More bullets"],
  ["Fewer numbers", { usesMetrics: false }, "Fewer numbers"],
  ["Warmer", { warmth: 0.65 }, "Warmer"],
  ["More tentative", { hedging: 0.35 }, "More tentative"],
])("%s is learned, and not pinned", async (ask, learned, move) => {
  const result = await (await restyled(ask)).approve();
  expect(result).toMatchObject({ learned, moved: expect.arrayContaining([move]) });
  expect(result.overrides).toEqual({});
});

test("a restyle counts once, and not at all when the user has taken it back", async () => {
  for (const takesBack of [false, true]) {
    const { userId, id, written, approve } = await restyled("Less formal");
    const first = takesBack ? null : await approve();
    const base = await findDraft(db, userId, id);
    const text = `${takesBack ? written : base.text} `;
    const content = { text, subject: null, origins: wholeTextFrom("writer", text) };
    await saveDraftChange(db, userId, base, { content, cause: "edited", newVersion: true });
    const { moved, descriptors } = await approve();
    expect(moved).not.toContain("Less formal");
    if (first) expect(descriptors.formality).toBeCloseTo(first.descriptors.formality, 1);
  }
});

test("a wish for all later letters is one step, though it is also accepted and approved", async () => {
  const { approve } = await restyled("From now on, always be less formal");
  expect((await approve()).overrides).toEqual({ formality: 0.45 });
});

test("the chat says when a nudge will not show", async () => {
  const user = await chatUser(db);
  const { results, said } = await user.say("From now on, always use more numbers");
  expect(results[0].notices).toEqual([expect.stringContaining("end of the scale")]);
  expect(said).not.toContain("from now on");
});
