import type { Note } from "@sincerely/core";
import { and, eq } from "drizzle-orm";
import type { Database } from "../database";
import { notes } from "../schema/notes";
import { onlyRow } from "./owner";

const fields = { id: notes.id, text: notes.text, about: notes.about };
const owned = (userId: string, id: string) => and(eq(notes.userId, userId), eq(notes.id, id));

export const listNotes = (db: Database, userId: string): Promise<Note[]> =>
  db.select(fields).from(notes).where(eq(notes.userId, userId)).orderBy(notes.createdAt, notes.id);

export const insertNote = async (
  db: Database,
  userId: string,
  text: string,
  about: string | null = null,
): Promise<Note> => onlyRow(await db.insert(notes).values({ userId, text, about }).returning(fields));

export async function updateNote(db: Database, userId: string, id: string, text: string): Promise<Note | null> {
  const [row] = await db.update(notes).set({ text }).where(owned(userId, id)).returning(fields);
  return row ?? null;
}

/** Has the stories behind a fact follow it to its new words. */
export async function updateStorySubjects(db: Database, userId: string, from: string, to: string): Promise<void> {
  await db
    .update(notes)
    .set({ about: to })
    .where(and(eq(notes.userId, userId), eq(notes.about, from)));
}

export async function deleteNote(db: Database, userId: string, id: string): Promise<boolean> {
  const deleted = await db.delete(notes).where(owned(userId, id)).returning({ id: notes.id });
  return deleted.length > 0;
}
