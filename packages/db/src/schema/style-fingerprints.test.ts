import { eq } from "drizzle-orm";
import { getTableConfig } from "drizzle-orm/pg-core";
import { afterAll, expect, test } from "vitest";
import { createTestDatabase, createTestUser } from "../testing";
import { users } from "./auth";
import { styleApprovals, styleFingerprints, styleLessons } from "./style-fingerprints";

const { db, close } = await createTestDatabase();
afterAll(close);

test.each([styleFingerprints, styleApprovals, styleLessons])(
  "the user's id is the only text column (table %#)",
  (table) => {
    const textual = getTableConfig(table).columns.filter((column) => /text|char/.test(column.getSQLType()));
    expect(textual.map(({ name }) => name)).toEqual(["user_id"]);
  },
);

test("a user has one row, which starts from the defaults", async () => {
  const userId = await createTestUser(db);
  expect(await db.insert(styleFingerprints).values({ userId }).returning()).toMatchObject([
    { id: expect.any(Number), schemaVersion: 1, sampleCount: 0, overrides: {}, createdAt: expect.any(Date) },
  ]);
  await expect(db.insert(styleFingerprints).values({ userId })).rejects.toMatchObject({
    cause: { message: expect.stringContaining("style_fingerprints_user_id_idx") },
  });
});

test("its tables go with the user", async () => {
  const userId = await createTestUser(db);
  await db.insert(styleFingerprints).values({ userId });
  await db.insert(styleApprovals).values({ userId, digest: crypto.randomUUID() });
  await db.insert(styleLessons).values({ userId, before: {} });
  await db.delete(users).where(eq(users.id, userId));
  expect(await db.$count(styleFingerprints, eq(styleFingerprints.userId, userId))).toBe(0);
  expect(await db.$count(styleLessons, eq(styleLessons.userId, userId))).toBe(0);
  expect(await db.$count(styleApprovals, eq(styleApprovals.userId, userId))).toBe(0);
});
