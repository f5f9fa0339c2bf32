import { type Note, textSchema, UserError } from "@sincerely/core";
import { type Database, deleteNote, insertNote, listNotes, updateNote } from "@sincerely/db";
import { required } from "../stored/required";

export const MAX_STORY_CHARACTERS = 2_000;

export const noteTextSchema = textSchema(1_000);
export const storyTextSchema = textSchema(MAX_STORY_CHARACTERS);

export const MAX_NOTES = 500;

/** Saving the same words twice keeps one fact. With `about`, they are a story. */
export async function addNote(db: Database, userId: string, text: string, about: string | null = null): Promise<Note> {
  const notes = await listNotes(db, userId);
  const same = notes.find((note) => note.text === text && note.about === about);
  if (same) return same;
  if (notes.length >= MAX_NOTES) {
    throw new UserError("too-many-notes", `You can keep ${MAX_NOTES} facts of your own. Delete some in Profile first.`);
  }
  return insertNote(db, userId, text, about);
}

export async function editNote(db: Database, userId: string, id: string, text: string): Promise<Note> {
  return required(await updateNote(db, userId, id, text), "fact");
}

export async function removeNote(db: Database, userId: string, id: string): Promise<void> {
  required(await deleteNote(db, userId, id), "fact");
}
