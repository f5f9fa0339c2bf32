import type { Teaching } from "@sincerely/core";
import { and, desc, eq, getTableColumns, inArray, type Placeholder, sql } from "drizzle-orm";
import type { Database } from "../database";
import { type Snapshot, styleApprovals, styleFingerprints, styleLessons } from "../schema/style-fingerprints";
import { onlyRow, prepared } from "./owner";

export type Fingerprint = Omit<typeof styleFingerprints.$inferSelect, "id" | "userId" | "createdAt" | "updatedAt">;
export type FingerprintChange = (current: Fingerprint) => Partial<Fingerprint>;
export type StoredLesson = Omit<typeof styleLessons.$inferSelect, "userId" | "sequence">;
/** Pure, so that a lesson can be learned again on top of something else. */
export type Learner = (before: Snapshot, teaching: Teaching) => Snapshot & Partial<Fingerprint>;

const {
  id: _id,
  userId: _owner,
  createdAt: _created,
  updatedAt: _updated,
  ...fields
} = getTableColumns(styleFingerprints);

const owned = (userId: string | Placeholder) => eq(styleFingerprints.userId, userId);

const fingerprintByUser = prepared((db) =>
  db
    .select(fields)
    .from(styleFingerprints)
    .where(owned(sql.placeholder("userId")))
    .prepare("fingerprint_by_user"),
);

export const findFingerprint = async (db: Database, userId: string): Promise<Fingerprint | null> =>
  (await fingerprintByUser(db).execute({ userId }))[0] ?? null;

// An upsert, because SELECT … FOR UPDATE locks nothing while the user has no row yet.
const lockFingerprint = async (tx: Database, userId: string): Promise<Fingerprint> =>
  onlyRow(
    await tx
      .insert(styleFingerprints)
      .values({ userId })
      .onConflictDoUpdate({ target: styleFingerprints.userId, set: { userId } })
      .returning(fields),
  );

const saveFingerprint = async (tx: Database, userId: string, values: Partial<Fingerprint>): Promise<Fingerprint> =>
  onlyRow(await tx.update(styleFingerprints).set(values).where(owned(userId)).returning(fields));

/** Reads, changes and writes the row under its lock, so that changes made at once all count. */
export const changeFingerprint = (db: Database, userId: string, change: FingerprintChange): Promise<Fingerprint> =>
  db.transaction(async (tx) => saveFingerprint(tx, userId, change(await lockFingerprint(tx, userId))));

/** Like `changeFingerprint`, but only the first time it sees this digest. @public */
export function changeFingerprintOnce(
  db: Database,
  userId: string,
  digest: string,
  change: FingerprintChange,
): Promise<{ fingerprint: Fingerprint; changed: boolean }> {
  return db.transaction(async (tx) => {
    const current = await lockFingerprint(tx, userId);
    const claimed = await tx.insert(styleApprovals).values({ userId, digest }).onConflictDoNothing().returning();
    if (claimed.length === 0) return { fingerprint: current, changed: false };
    return { fingerprint: await saveFingerprint(tx, userId, change(current)), changed: true };
  });
}

const { userId: _learner, sequence: _sequence, ...lessonFields } = getTableColumns(styleLessons);

/** Oldest first. */
export const listLessons = (db: Database, userId: string): Promise<StoredLesson[]> =>
  db.select(lessonFields).from(styleLessons).where(eq(styleLessons.userId, userId)).orderBy(styleLessons.sequence);

const snapshotOf = ({ descriptors, mergeState, habits, offsets, sampleCount, confidence }: Snapshot): Snapshot => ({
  descriptors,
  mergeState,
  habits,
  offsets,
  sampleCount,
  confidence,
});

/** Learns a lesson and keeps it for Undo, but only the first time it sees this digest. `before` is null for a repeat. */
export function addLesson(
  db: Database,
  userId: string,
  { digest, teaching, mostKept }: { digest: string; teaching: Teaching; mostKept: number },
  learn: Learner,
): Promise<{ fingerprint: Fingerprint; before: Snapshot | null }> {
  return db.transaction(async (tx) => {
    const before = snapshotOf(await lockFingerprint(tx, userId));
    const { fingerprint, changed } = await changeFingerprintOnce(tx, userId, digest, () => learn(before, teaching));
    if (!changed) return { fingerprint, before: null };
    await tx.insert(styleLessons).values({ userId, digest, teaching, before });
    const surplus = tx
      .select({ id: styleLessons.id })
      .from(styleLessons)
      .where(eq(styleLessons.userId, userId))
      .orderBy(desc(styleLessons.sequence))
      .offset(mostKept);
    await tx.delete(styleLessons).where(inArray(styleLessons.id, surplus));
    return { fingerprint, before };
  });
}

/** Makes the fingerprint what it would be without the lessons that `choose` picks. Their texts can then count again. */
export function removeLessons(
  db: Database,
  userId: string,
  choose: (lessons: StoredLesson[]) => StoredLesson[],
  learn: Learner,
): Promise<{ fingerprint: Fingerprint; removed: number }> {
  return db.transaction(async (tx) => {
    const current = await lockFingerprint(tx, userId);
    const lessons = await listLessons(tx, userId);
    const chosen = choose(lessons);
    const first = lessons.find((lesson) => chosen.includes(lesson));
    if (!first) return { fingerprint: current, removed: 0 };

    let learned = first.before;
    for (const lesson of lessons.slice(lessons.indexOf(first))) {
      if (chosen.includes(lesson) || !lesson.teaching) continue;
      await tx.update(styleLessons).set({ before: learned }).where(eq(styleLessons.id, lesson.id));
      learned = snapshotOf(learn(learned, lesson.teaching));
    }
    for (const { id, digest } of chosen) {
      await tx.delete(styleLessons).where(eq(styleLessons.id, id));
      if (digest) await uncountApproval(tx, userId, digest);
    }
    return { fingerprint: await saveFingerprint(tx, userId, learned), removed: chosen.length };
  });
}

export const hasCountedApproval = async (db: Database, userId: string, digest: string): Promise<boolean> =>
  (await db.$count(styleApprovals, and(eq(styleApprovals.userId, userId), eq(styleApprovals.digest, digest)))) > 0;

/** For texts that a fingerprint learned from on another install. */
export async function countApprovals(db: Database, userId: string, digests: string[]): Promise<void> {
  await db.execute(sql`
    insert into ${styleApprovals} (user_id, digest)
    select ${userId}, unnest(string_to_array(${digests.join()}, ','))::uuid on conflict do nothing`);
}

/** Lets a text count again. False if it had not been counted. */
export async function uncountApproval(db: Database, userId: string, digest: string): Promise<boolean> {
  const counted = and(eq(styleApprovals.userId, userId), eq(styleApprovals.digest, digest));
  return (await db.delete(styleApprovals).where(counted).returning()).length > 0;
}

export function deleteFingerprint(db: Database, userId: string): Promise<void> {
  return db.transaction(async (tx) => {
    await tx.delete(styleFingerprints).where(owned(userId));
    await tx.delete(styleApprovals).where(eq(styleApprovals.userId, userId));
    await tx.delete(styleLessons).where(eq(styleLessons.userId, userId));
  });
}
