import type { LengthLimit } from "@sincerely/core";
import { and, desc, eq, getTableColumns, type SQL, sql } from "drizzle-orm";
import type { Database } from "../database";
import { drafts, draftVersions } from "../schema/drafts";
import { onlyRow } from "./owner";

export type DraftVersion = Omit<typeof draftVersions.$inferSelect, "draftId" | "userId">;
export type DraftContent = Pick<DraftVersion, "text" | "subject" | "origins">;
/** A draft with its current version. */
export type Draft = Omit<typeof drafts.$inferSelect, "userId" | "createdAt"> & DraftVersion;

const { draftId: _draftId, userId: _versionOwner, ...versionFields } = getTableColumns(draftVersions);
const { userId: _draftOwner, ...draftFields } = getTableColumns(drafts);

const owned = (userId: string, id: string) => and(eq(drafts.userId, userId), eq(drafts.id, id));
const versionsOf = (userId: string, id: string) => and(eq(draftVersions.userId, userId), eq(draftVersions.draftId, id));

const selectDrafts = (db: Database, where: SQL | undefined): Promise<Draft[]> =>
  db
    .select({ ...draftFields, ...versionFields })
    .from(drafts)
    .innerJoin(draftVersions, and(eq(draftVersions.draftId, drafts.id), eq(draftVersions.version, drafts.version)))
    .where(where)
    .orderBy(drafts.createdAt);

export const findDraft = async (db: Database, userId: string, id: string): Promise<Draft | null> =>
  (await selectDrafts(db, owned(userId, id)))[0] ?? null;

export const listDrafts = (db: Database, userId: string, applicationId: string): Promise<Draft[]> =>
  selectDrafts(db, and(eq(drafts.userId, userId), eq(drafts.applicationId, applicationId)));

/** Newest first. */
export const listDraftVersions = (db: Database, userId: string, id: string, limit: number): Promise<DraftVersion[]> =>
  db
    .select(versionFields)
    .from(draftVersions)
    .where(versionsOf(userId, id))
    .orderBy(desc(draftVersions.version))
    .limit(limit);

/** Stores what a writer wrote as the next version of the application's draft of that kind. Earlier versions stay. */
export function saveWrittenDraft(
  db: Database,
  userId: string,
  draft: Pick<Draft, "applicationId" | "kind" | "question" | "limit" | "earlierJob"> &
    Partial<Pick<Draft, "contact" | "request">>,
  content: DraftContent & { writer: string; cause?: DraftVersion["cause"] },
): Promise<Draft> {
  return db.transaction(async (tx) => {
    const rows = await tx
      .insert(drafts)
      .values({ ...draft, userId, version: 1, revision: 1, generations: 1 })
      .onConflictDoUpdate({
        target: [drafts.applicationId, drafts.kind, drafts.question],
        setWhere: eq(drafts.userId, userId),
        set: {
          limit: draft.limit,
          earlierJob: draft.earlierJob,
          contact: draft.contact,
          request: draft.request,
          version: sql`${drafts.version} + 1`,
          revision: sql`${drafts.revision} + 1`,
          generations: sql`${drafts.generations} + 1`,
        },
      })
      .returning({ draftId: drafts.id, version: drafts.version });
    const key = onlyRow(rows);
    await tx.insert(draftVersions).values({ cause: "written", ...content, ...key, userId });
    return onlyRow(await selectDrafts(tx, owned(userId, key.draftId)));
  });
}

/**
 * Stores a change to `base`, in its current version or as a new one.
 * Gives null, and changes nothing, when the draft has been saved since `base` was read.
 */
export function saveDraftChange(
  db: Database,
  userId: string,
  base: Draft,
  change: { content: DraftContent; cause: DraftVersion["cause"]; newVersion: boolean; writer?: string },
): Promise<Draft | null> {
  const version = base.version + (change.newVersion ? 1 : 0);
  return db.transaction(async (tx) => {
    const claimed = await tx
      .update(drafts)
      .set({ version, revision: base.revision + 1 })
      .where(and(owned(userId, base.id), eq(drafts.revision, base.revision)))
      .returning({ id: drafts.id });
    if (claimed.length === 0) return null;

    await tx
      .insert(draftVersions)
      .values({
        ...change.content,
        draftId: base.id,
        userId,
        version,
        cause: change.cause,
        writer: change.writer ?? base.writer,
      })
      .onConflictDoUpdate({
        target: [draftVersions.draftId, draftVersions.version],
        set: { ...change.content, approvedAt: null, updatedAt: new Date() },
      });
    return onlyRow(await selectDrafts(tx, owned(userId, base.id)));
  });
}

export async function setDraftLimit(
  db: Database,
  userId: string,
  id: string,
  limit: LengthLimit | null,
): Promise<void> {
  await db.update(drafts).set({ limit }).where(owned(userId, id));
}

/** Takes the mark off the version that was approved last, which the user may have edited on from, and gives its text. */
export async function unmarkDraftApproved(db: Database, userId: string, id: string): Promise<string | undefined> {
  const latest = db
    .select({ version: sql`max(${draftVersions.version})` })
    .from(draftVersions)
    .where(and(versionsOf(userId, id), sql`${draftVersions.approvedAt} is not null`));
  const [unmarked] = await db
    .update(draftVersions)
    .set({ approvedAt: null })
    .where(and(versionsOf(userId, id), eq(draftVersions.version, latest)))
    .returning({ text: draftVersions.text });
  return unmarked?.text;
}

export async function markDraftApproved(db: Database, userId: string, id: string): Promise<void> {
  const current = db.select({ version: drafts.version }).from(drafts).where(owned(userId, id));
  await db
    .update(draftVersions)
    .set({ approvedAt: sql`coalesce(${draftVersions.approvedAt}, now())` })
    .where(and(versionsOf(userId, id), eq(draftVersions.version, current)));
}
