import { afterAll, expect, test } from "vitest";
import { createTestDatabase, createTestUser } from "../testing";
import {
  addLesson,
  changeFingerprint,
  type FingerprintChange,
  findFingerprint,
  hasCountedApproval,
} from "./style-fingerprints";

const { db, close } = await createTestDatabase();
afterAll(close);

const teaching = { source: "sample", lesson: null } as const;
const addOne: FingerprintChange = ({ sampleCount }) => ({ sampleCount: sampleCount + 1 });

test("changes made at once all count, from the first", async () => {
  const userId = await createTestUser(db);
  await Promise.all(Array.from({ length: 20 }, () => changeFingerprint(db, userId, addOne)));
  expect(await findFingerprint(db, userId)).toMatchObject({ sampleCount: 20 });
});

test("a digest counts once for each user", async () => {
  const [userId, other, digest] = [await createTestUser(db), await createTestUser(db), crypto.randomUUID()];
  const changed = async (id: string) =>
    (await addLesson(db, id, { digest, teaching, mostKept: 20 }, addOne)).before !== null;
  expect([await changed(userId), await changed(userId), await changed(other)]).toEqual([true, false, true]);
});

test("a change that fails does not use up its digest", async () => {
  const [userId, digest] = [await createTestUser(db), crypto.randomUUID()];
  const failing = () => {
    throw new Error("invalid");
  };
  await expect(addLesson(db, userId, { digest, teaching }, failing)).rejects.toThrow("invalid");
  expect(await hasCountedApproval(db, userId, digest)).toBe(false);
  expect(await findFingerprint(db, userId)).toBeNull();
});
