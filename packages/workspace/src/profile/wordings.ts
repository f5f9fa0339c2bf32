import { areRivals, currentWordings, listFacts, tieTo, UserError, type Wording } from "@sincerely/core";
import {
  type Database,
  deleteCuts,
  deleteNote,
  deleteWordings,
  holdUser,
  insertWording,
  listNotes,
  listWordings,
  type StoredWording,
} from "@sincerely/db";
import { required } from "../stored/required";
import { addNote } from "./notes";

export const MAX_WORDINGS = 500;
export const MAX_WORDING_CHARACTERS = 2_000;

/** With `newFact`, it tells something that no fact does, and that becomes a note. */
type NewWording = Omit<Wording, "id"> & { newFact?: string };

export const requireWording = async (db: Database, userId: string, id: string): Promise<StoredWording> =>
  required(
    (await listWordings(db, userId)).find((wording) => wording.id === id),
    "wording",
  );

export async function removeWording(db: Database, userId: string, id: string): Promise<void> {
  required((await deleteWordings(db, userId, [id]))[0], "wording");
}

/** Makes these the wordings kept from one draft, in place of any that were. Each leaves the one that it replaces in reserve. */
export const saveWordings = (db: Database, userId: string, draftId: string, wanted: readonly NewWording[]) =>
  db.transaction(async (tx) => {
    await holdUser(tx, userId);
    const all = await listWordings(tx, userId);
    const others = all.filter((wording) => wording.draftId !== draftId);
    const own = all.filter((wording) => wording.draftId === draftId);
    await takeBack(tx, userId, own, others);

    const current = currentWordings(others);
    const outworn = others.filter((old) => !current.includes(old) && wanted.some((one) => areRivals(old, one)));
    await deleteWordings(tx, userId, idsOf(outworn));
    if (wanted.length > 0 && others.length - outworn.length + wanted.length > MAX_WORDINGS) {
      throw new UserError("too-many-wordings", `You can keep ${MAX_WORDINGS} wordings. Delete some in Profile first.`);
    }
    for (const wording of wanted)
      await insertWording(tx, userId, { ...(await withNote(tx, userId, wording)), draftId });
    // To word a fact is to want it told.
    await deleteCuts(
      tx,
      userId,
      wanted.flatMap(({ facts }) => facts.map(({ key }) => key)),
    );
  });

const idsOf = (wordings: readonly Wording[]) => wordings.map(({ id }) => id);

/** A note and the wording that it was made for share their id, so that they can be taken back together. */
async function withNote(tx: Database, userId: string, { newFact, ...wording }: NewWording): Promise<Wording> {
  if (!newFact) return { ...wording, id: crypto.randomUUID() };
  const earlier = await listNotes(tx, userId);
  const note = await addNote(tx, userId, newFact);
  const id = earlier.some((one) => one.id === note.id) ? crypto.randomUUID() : note.id;
  return { ...wording, id, facts: listFacts(null, [note]).map(tieTo) };
}

/** A note stays once the user has edited it, or another wording tells it. */
async function takeBack(tx: Database, userId: string, own: Wording[], others: Wording[]): Promise<void> {
  await deleteWordings(tx, userId, idsOf(own));
  for (const note of own.length > 0 ? await listNotes(tx, userId) : []) {
    const [tie] = own.find(({ id }) => id === note.id)?.facts ?? [];
    const isTold = others.some(({ facts }) => facts.some(({ key }) => key === tie?.key));
    if (tie?.text === note.text && !isTold) await deleteNote(tx, userId, note.id);
  }
}
