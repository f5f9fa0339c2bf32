import { eq } from "drizzle-orm";
import type { PgInsertValue, PgTable } from "drizzle-orm/pg-core";
import type { Database } from "../database";
import { applications, cuts, drafts, draftVersions, messages, notes, resumes, savedAnswers, wordings } from "../schema";
import { holdUser } from "./account";
import { listCuts } from "./cuts";
import { listWordings } from "./wordings";

type New<Table extends PgTable> = Omit<Table["$inferInsert"], "userId">[];

export type NewUserRows = {
  resumes: New<typeof resumes>;
  notes: New<typeof notes>;
  applications: New<typeof applications>;
  drafts: New<typeof drafts>;
  draftVersions: New<typeof draftVersions>;
  messages: New<typeof messages>;
  wordings: New<typeof wordings>;
  savedAnswers: New<typeof savedAnswers>;
  cuts: New<typeof cuts>;
};

export type UserRows = Awaited<ReturnType<typeof readUserRows>>;

// A statement takes 65,535 parameters, and its rows are in memory twice.
const ROWS_PER_INSERT = 200;

/** All of a user's documents, each table oldest first. */
export const readUserRows = async (db: Database, userId: string) => ({
  resumes: await db.select().from(resumes).where(eq(resumes.userId, userId)).orderBy(resumes.createdAt),
  notes: await db.select().from(notes).where(eq(notes.userId, userId)).orderBy(notes.createdAt, notes.id),
  applications: await db
    .select()
    .from(applications)
    .where(eq(applications.userId, userId))
    .orderBy(applications.createdAt),
  drafts: await db.select().from(drafts).where(eq(drafts.userId, userId)).orderBy(drafts.createdAt),
  draftVersions: await db
    .select()
    .from(draftVersions)
    .where(eq(draftVersions.userId, userId))
    .orderBy(draftVersions.version),
  messages: await db.select().from(messages).where(eq(messages.userId, userId)).orderBy(messages.sequence),
  wordings: await db.select().from(wordings).where(eq(wordings.userId, userId)).orderBy(wordings.sequence),
  savedAnswers: await db
    .select()
    .from(savedAnswers)
    .where(eq(savedAnswers.userId, userId))
    .orderBy(savedAnswers.createdAt, savedAnswers.question),
  cuts: await listCuts(db, userId),
});

/** What an import compares a file with. It holds the user's row, so that two imports take turns. */
export async function lockForImport(tx: Database, userId: string) {
  await holdUser(tx, userId);
  return {
    resumes: await tx.select().from(resumes).where(eq(resumes.userId, userId)),
    notes: await tx
      .select({ id: notes.id, text: notes.text, about: notes.about })
      .from(notes)
      .where(eq(notes.userId, userId)),
    applications: await tx
      .select({ id: applications.id, postDigest: applications.postDigest })
      .from(applications)
      .where(eq(applications.userId, userId)),
    messages: await tx.select({ id: messages.id }).from(messages).where(eq(messages.userId, userId)),
    wordings: await listWordings(tx, userId),
    savedAnswers: await tx
      .select({ question: savedAnswers.question })
      .from(savedAnswers)
      .where(eq(savedAnswers.userId, userId)),
    cuts: await listCuts(tx, userId),
  };
}

/** Only adds, and only for this user. Messages and wordings keep the order in which they are given. */
export async function insertUserRows(tx: Database, userId: string, rows: NewUserRows): Promise<void> {
  async function insert<Table extends PgTable>(table: Table, all: New<Table>) {
    for (let start = 0; start < all.length; start += ROWS_PER_INSERT) {
      const batch = all.slice(start, start + ROWS_PER_INSERT).map((row) => ({ ...row, userId }));
      await tx.insert(table).values(batch as PgInsertValue<Table>[]);
    }
  }
  await insert(resumes, rows.resumes);
  await insert(notes, rows.notes);
  await insert(applications, rows.applications);
  await insert(drafts, rows.drafts);
  await insert(draftVersions, rows.draftVersions);
  await insert(messages, rows.messages);
  await insert(wordings, rows.wordings);
  await insert(savedAnswers, rows.savedAnswers);
  await insert(cuts, rows.cuts);
}
