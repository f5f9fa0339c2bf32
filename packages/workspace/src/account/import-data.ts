import { isDeepStrictEqual } from "node:util";
import { UserError } from "@sincerely/core";
import {
  changeFingerprint,
  countApprovals,
  type Database,
  type Fingerprint,
  findPreferences,
  insertUserRows,
  lockForImport,
  updatePreferences,
} from "@sincerely/db";
import { digestOf } from "../profile/approval-digest";
import { MAX_NOTES } from "../profile/notes";
import { preferencesSchema } from "../profile/preferences";
import { MAX_RESUMES } from "../profile/resumes";
import { type DataFile, readDataFile } from "./file/data-file";
import { planImport } from "./plan-import";

/** `kept` were here already, and stay as they are here. */
type Tally = { added: number; kept: number };
/** `kept`: the file's differs from the one here, which stays. */
type Outcome = "added" | "kept" | "same";

export type ImportReport = { applications: Tally; resumes: Tally; notes: Tally; preferences: Outcome; style: Outcome };

/** Adds a file's data to a user's, all of it or none. What they have is never replaced. */
export async function importData(db: Database, userId: string, bytes: Uint8Array): Promise<ImportReport> {
  const file = readDataFile(bytes);
  return db.transaction(async (tx) => {
    const present = await lockForImport(tx, userId);
    const rows = planImport(file, present);
    requireRoom("resumes", present.resumes.length + rows.resumes.length, MAX_RESUMES);
    requireRoom("facts of your own", present.notes.length + rows.notes.length, MAX_NOTES);
    await insertUserRows(tx, userId, rows);
    const tally = (table: "applications" | "resumes" | "notes"): Tally => ({
      added: rows[table].length,
      kept: file[table].length - rows[table].length,
    });
    return {
      applications: tally("applications"),
      resumes: tally("resumes"),
      notes: tally("notes"),
      preferences: await importPreferences(tx, userId, file.preferences),
      style: await importFingerprint(tx, userId, file),
    };
  });
}

const noRoom = (cause: string) =>
  new UserError("no-room", `${cause} Nothing was imported. Delete some here, then import the file again.`);

function requireRoom(what: string, total: number, max: number): void {
  if (total > max) throw noRoom(`You can keep ${max} ${what}, and with this file you would have ${total}.`);
}

/** Lists are joined, and a choice is taken where none was made here. */
async function importPreferences(tx: Database, userId: string, theirs: DataFile["preferences"]): Promise<Outcome> {
  const ours = await findPreferences(tx, userId);
  const joined = {
    neverUse: [...new Set([...ours.neverUse, ...theirs.neverUse])],
    dictionary: [...new Set([...ours.dictionary, ...theirs.dictionary])],
    letterWords: ours.letterWords ?? theirs.letterWords,
    dialect: ours.dialect ?? theirs.dialect,
    modelProofreads: ours.modelProofreads || theirs.modelProofreads,
  };
  if (!preferencesSchema.safeParse(joined).success) {
    throw noRoom("With this file, your dictionary or your list of words never to use would be too long.");
  }
  const changed = !isDeepStrictEqual(joined, ours);
  if (changed) await updatePreferences(tx, userId, joined);
  if ((["letterWords", "dialect"] as const).some((key) => theirs[key] && theirs[key] !== joined[key])) return "kept";
  return changed ? "added" : "same";
}

const isBlank = ({ sampleCount, overrides }: Fingerprint) => sampleCount === 0 && Object.keys(overrides).length === 0;

/** Two fingerprints cannot be added up, so the file's is taken only where nothing was learned or set. */
async function importFingerprint(tx: Database, userId: string, file: DataFile): Promise<Outcome> {
  const theirs = file.fingerprint;
  if (!theirs) return "same";
  let outcome = "same" as Outcome;
  await changeFingerprint(tx, userId, (ours) => {
    const taken = { ...theirs, learning: ours.learning && theirs.learning, previous: ours.previous };
    if (!isDeepStrictEqual(taken, ours)) outcome = isBlank(ours) ? "added" : "kept";
    return outcome === "added" ? taken : { learning: ours.learning };
  });
  if (outcome !== "added" || theirs.sampleCount === 0) return outcome;

  // It has learned from these already. Their digests are salted for each user, so they are made anew.
  const versions = file.applications.flatMap(({ drafts }) => drafts).flatMap((draft) => draft.versions);
  const digests = versions.filter(({ approvedAt }) => approvedAt).map(({ text }) => digestOf(userId, text));
  await countApprovals(tx, userId, digests);
  return outcome;
}
