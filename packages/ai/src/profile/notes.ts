import { type Database, deleteNote, insertNote, listNotes } from "@sincerely/db";
import type { Note } from "@sincerely/documents";
import { UserError } from "@sincerely/prose";
import { textSchema } from "../structured/schemas/text";

export const noteTextSchema = textSchema(1_000);

export const MAX_NOTES = 500;

/** Saving the same words twice keeps one fact. */
export async function addNote(db: Database, userId: string, text: string): Promise<Note> {
  const notes = await listNotes(db, userId);
  const same = notes.find((note) => note.text === text);
  if (same) return same;
  if (notes.length >= MAX_NOTES) {
    throw new UserError("too-many-notes", `You can keep ${MAX_NOTES} facts of your own. Delete some in Profile first.`);
  }
  return insertNote(db, userId, text);
}

export async function removeNote(db: Database, userId: string, id: string): Promise<void> {
  if (!(await deleteNote(db, userId, id))) {
    throw new UserError("not-found", "That fact does not exist. It may have been deleted.");
  }
}
