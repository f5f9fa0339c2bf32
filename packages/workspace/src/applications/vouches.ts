import { UserError, type Vouch } from "@sincerely/core";
import { type Database, deleteNote, listNotes, updateApplication } from "@sincerely/db";
import { addNote, noteTextSchema } from "../profile/notes";
import { withApplication } from "./applications";

export const MAX_VOUCHES = 200;

const isSame = (one: Vouch, other: Vouch) => one.claim === other.claim && one.words === other.words;

/** Takes the user's word for a claim in this application. Its `sentence` is kept as a fact too, for the next one. */
export const addVouch = (db: Database, userId: string, applicationId: string, { sentence, ...vouch }: Vouch) =>
  withApplication(db, userId, applicationId, async (tx, { answers }) => {
    const { vouched = [] } = answers;
    if (vouched.some((other) => isSame(other, vouch))) return;
    if (vouched.length >= MAX_VOUCHES) {
      throw new UserError(
        "too-many-choices",
        `You can vouch for ${MAX_VOUCHES} claims in one application. Take some back first.`,
      );
    }
    const text = noteTextSchema.safeParse(sentence).data;
    // A fact that was there before must not go when this is taken back.
    const isNew = text && !(await findNote(tx, userId, text));
    if (isNew) await addNote(tx, userId, text);
    await updateApplication(tx, userId, applicationId, {
      answers: { ...answers, vouched: [...vouched, isNew ? { ...vouch, sentence: text } : vouch] },
    });
  });

/** Every fact that a vouch kept and that holds this claim goes too, unless the user has reworded it since. */
export const removeVouch = (db: Database, userId: string, applicationId: string, vouch: Vouch) =>
  withApplication(db, userId, applicationId, async (tx, { answers }) => {
    const { vouched = [] } = answers;
    const stored = vouched.find((other) => isSame(other, vouch));
    if (!stored) return;
    const kept: Vouch[] = [];
    for (const other of vouched) {
      const { sentence, ...bare } = other;
      const holdsClaim = sentence && (other === stored || oneLine(sentence).includes(oneLine(stored.claim)));
      const note = holdsClaim && (await findNote(tx, userId, sentence));
      if (note) await deleteNote(tx, userId, note.id);
      if (other !== stored) kept.push(holdsClaim ? bare : other);
    }
    await updateApplication(tx, userId, applicationId, { answers: { ...answers, vouched: kept } });
  });

const oneLine = (text: string) => text.replace(/\s+/g, " ");

const findNote = async (db: Database, userId: string, text: string) =>
  (await listNotes(db, userId)).find((note) => note.text === text && !note.about);
