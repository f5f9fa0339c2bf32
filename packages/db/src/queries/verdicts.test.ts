import { afterAll, expect, it } from "vitest";
import { createTestDatabase, createTestUser } from "../testing";
import { deleteApplication, insertApplication } from "./applications";
import { findVerdicts, MAX_VERDICTS, saveVerdicts } from "./verdicts";

const { db, close } = await createTestDatabase();
afterAll(close);

const ASK = { of: "ask", basis: "a", chances: {} };
const sentence = (basis) => ({ of: "sentence", by: "models", basis, doubts: [], facts: [] });

async function application() {
  const userId = await createTestUser(db);
  const { id } = (await insertApplication(db, userId, { job: {}, postDigest: "post", resumeId: null })).application;
  return { userId, id, save: (found) => saveVerdicts(db, userId, id, found), find: () => findVerdicts(db, userId, id) };
}

it("keeps what each of several writers found, and the later verdict on a sentence", async () => {
  const { save, find } = await application();
  await Promise.all([save({ a: sentence("1"), b: sentence("1") }), save({ c: ASK, b: sentence("1") })]);
  await save({ a: sentence("2") });
  expect(await find()).toEqual({ a: sentence("2"), b: sentence("1"), c: ASK });
});

it("drops the oldest sentences past its bound, and never the post's lines", async () => {
  const { save, find } = await application();
  await save({ ask: ASK, old: sentence("1") });
  await save(Object.fromEntries(Array.from({ length: MAX_VERDICTS }, (_, index) => [index, sentence("1")])));
  const kept = Object.keys(await find());
  expect([kept.length, kept.includes("ask"), kept.includes("old")]).toEqual([MAX_VERDICTS, true, false]);
});

it("is one user's, and goes with the application", async () => {
  const { userId, id, save, find } = await application();
  const other = await createTestUser(db);
  await save({ a: ASK });
  await saveVerdicts(db, other, id, { a: sentence("planted") });
  expect([await find(), await findVerdicts(db, other, id)]).toEqual([{ a: ASK }, {}]);

  await deleteApplication(db, userId, id);
  await save({ late: ASK });
  expect(await find()).toEqual({});
});
