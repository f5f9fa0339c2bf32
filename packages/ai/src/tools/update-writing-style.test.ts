import { MAX_DRAFT_CHARACTERS } from "@sincerely/core";
import { findFingerprint } from "@sincerely/db";
import { createTestDatabase, createTestUser } from "@sincerely/db/testing";
import { measureStyle } from "@sincerely/prose";
import { TECHNICAL_SAMPLE } from "@sincerely/prose/testing";
import { asSchema } from "ai";
import { afterAll, expect, test } from "vitest";
import { updateWritingStyleTool } from "./update-writing-style";

const { db, close } = await createTestDatabase();
afterAll(close);

const approve = (userId: string | undefined, input: { text?: string; userId?: string }) =>
  updateWritingStyleTool({ db, userId }).execute?.(
    { artifactKind: "cover-letter", ...input },
    { toolCallId: "call", messages: [] },
  );

test("learns descriptors, and neither returns nor stores the text", async () => {
  const userId = await createTestUser(db);
  const text = `${TECHNICAL_SAMPLE} at Zanzibarite`;
  const result = await approve(userId, { text });
  expect(result).toMatchObject({ kind: "updateWritingStyle", ok: true, descriptors: measureStyle(text).summary });
  expect(JSON.stringify([result, await findFingerprint(db, userId)])).not.toContain("Zanzibarite");
});

test("the user is the signed-in one, whatever the input says", async () => {
  const [userId, other] = [await createTestUser(db), await createTestUser(db)];
  const input = { text: TECHNICAL_SAMPLE, userId: other };
  expect(await approve(undefined, input)).toEqual({
    kind: "updateWritingStyle",
    ok: false,
    error: "not authenticated",
  });
  await approve(userId, input);
  expect(await findFingerprint(db, userId)).toMatchObject({ sampleCount: 1 });
  expect(await findFingerprint(db, other)).toBeNull();
});

test("twenty approvals at once lose none, and their repeats add none", async () => {
  const userId = await createTestUser(db);
  const texts = Array.from({ length: 20 }, (_, number) => `${TECHNICAL_SAMPLE} in year ${number}`);
  await Promise.all([...texts, ...texts].map((text) => approve(userId, { text })));
  expect(await findFingerprint(db, userId)).toMatchObject({ sampleCount: 20 });
});

test("needs something to approve", async () => {
  expect(await approve(await createTestUser(db), { text: " " })).toMatchObject({ ok: false });
});

test("bounds the text", async () => {
  const { validate } = asSchema(updateWritingStyleTool({ db, userId: undefined }).inputSchema);
  const ofLength = (length: number) => validate?.({ artifactKind: "outreach", text: "a".repeat(length) });
  expect(await ofLength(MAX_DRAFT_CHARACTERS)).toMatchObject({ success: true });
  expect(await ofLength(MAX_DRAFT_CHARACTERS + 1)).toMatchObject({ success: false });
});
