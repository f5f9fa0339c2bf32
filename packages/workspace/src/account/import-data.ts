import { isDeepStrictEqual } from "node:util";
import { type Answers, areRivals, UserError } from "@sincerely/core";
import {
  changeFingerprint,
  countApprovals,
  type Database,
  type Fingerprint,
  findPreferences,
  insertUserRows,
  lockForImport,
  type NewUserRows,
  updatePreferences,
} from "@sincerely/db";
import { digestOf } from "../profile/approval-digest";
import { MAX_NOTES } from "../profile/notes";
import { preferencesSchema } from "../profile/preferences";
import { MAX_RESUMES } from "../profile/resumes";
import { MAX_WORDINGS } from "../profile/wordings";
import { type DataFile, readDataFile } from "./file/data-file";

/** `kept` were here already, and stay as they are here. */
type Tally = { added: number; kept: number };
/** `kept`: the file's differs from the one here, which stays. */
type Outcome = "added" | "kept" | "same";

type Tallied = "applications" | "resumes" | "notes" | "wordings" | "savedAnswers" | "cuts";

export type ImportReport = Record<Tallied, Tally> & { preferences: Outcome; style: Outcome };

/** Adds a file's data to a user's, all of it or none. What they have is never replaced. */
export async function importData(db: Database, userId: string, bytes: Uint8Array): Promise<ImportReport> {
  const file = readDataFile(bytes);
  return db.transaction(async (tx) => {
    const present = await lockForImport(tx, userId);
    const rows = planImport(file, present);
    requireRoom("resumes", present.resumes.length + rows.resumes.length, MAX_RESUMES);
    requireRoom("facts of your own", present.notes.length + rows.notes.length, MAX_NOTES);
    requireRoom("wordings", present.wordings.length + rows.wordings.length, MAX_WORDINGS);
    await insertUserRows(tx, userId, rows);
    const tally = (table: Tallied): Tally => ({
      added: rows[table].length,
      kept: file[table].length - rows[table].length,
    });
    return {
      applications: tally("applications"),
      resumes: tally("resumes"),
      notes: tally("notes"),
      wordings: tally("wordings"),
      savedAnswers: tally("savedAnswers"),
      cuts: tally("cuts"),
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
    keepWording: ours.keepWording || theirs.keepWording,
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
    const taken = { ...theirs, learning: ours.learning && theirs.learning };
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

type Present = Awaited<ReturnType<typeof lockForImport>>;
type Chat = DataFile["openingChat"];

/** The rows that a file adds to what is present. None of its ids is trusted: each stands for a new one, or for the user's own row. */
function planImport(file: DataFile, present: Present): NewUserRows {
  const ids = new Map<string, string>();
  function idFor(inFile: string): string {
    const id = ids.get(inFile) ?? crypto.randomUUID();
    ids.set(inFile, id);
    return id;
  }

  const resumes = file.resumes.filter((resume) => {
    const same = present.resumes.find((candidate) => isSameResume(candidate, resume));
    if (same) ids.set(resume.id, same.id);
    return !same;
  });

  const byPost = new Map(present.applications.map(({ id, postDigest }) => [postDigest, id]));
  const applications = file.applications.filter(({ id, postDigest }) => {
    const same = byPost.get(postDigest);
    if (same) ids.set(id, same);
    return !same;
  });
  const drafts = applications.flatMap(({ id, drafts }) => drafts.map((draft) => ({ ...draft, applicationId: id })));

  // A message's id is unique for one user only, so it can stay, and tells which messages are here already.
  const messageIds = new Set(present.messages.map(({ id }) => id));
  const messagesOf = (chat: Chat, applicationId: string | null) =>
    chat
      .filter(({ id }) => !messageIds.has(id))
      .map((message) => ({ ...message, applicationId, parts: message.parts.map((part) => relink(part, idFor)) }));

  const byWords = new Map(present.notes.map((note) => [wordsOf(note), note.id]));
  const notes = file.notes.filter((note) => {
    const same = byWords.get(wordsOf(note));
    if (same) ids.set(note.id, same);
    else byWords.set(wordsOf(note), idFor(note.id));
    return !same;
  });

  return {
    resumes: resumes.map((resume) => ({ ...resume, id: idFor(resume.id) })),
    notes: notes.map((note) => ({ ...note, id: idFor(note.id) })),
    applications: applications.map(({ drafts: _drafts, chat: _chat, id, resumeId, answers, ...rest }) => ({
      ...rest,
      answers: relinkPlan(answers, ids),
      id: idFor(id),
      resumeId: resumeId && idFor(resumeId),
    })),
    drafts: drafts.map(({ versions: _versions, id, applicationId, ...rest }) => ({
      ...rest,
      id: idFor(id),
      applicationId: idFor(applicationId),
      revision: 1,
    })),
    draftVersions: drafts.flatMap(({ id, versions }) => versions.map((row) => ({ ...row, draftId: idFor(id) }))),
    messages: [
      ...messagesOf(file.openingChat, null),
      ...applications.flatMap(({ id, chat }) => messagesOf(chat, idFor(id))),
    ],
    ...planKept(file, present, ids, { notes, drafts }),
  };
}

/** What approvals left with the profile. `added` are the file's notes and drafts that this import adds. */
function planKept(
  file: DataFile,
  present: Present,
  ids: ReadonlyMap<string, string>,
  added: Record<"notes" | "drafts", { id: string }[]>,
) {
  const newIdsOf = (rows: { id: string }[]) =>
    new Map<string | null, string | undefined>(rows.map(({ id }) => [id, ids.get(id)]));
  const [noteIds, draftIds] = [newIdsOf(added.notes), newIdsOf(added.drafts)];

  // The later of two rivals is the one in use, so one from the file would displace the user's own.
  const wordings = file.wordings
    .map((wording) => ({ ...wording, facts: wording.facts.map((tie) => ({ ...tie, key: rekey(tie.key, ids) })) }))
    .filter((wording) => !present.wordings.some((own) => areRivals(own, wording) || isSameWording(own, wording)));

  const questions = new Set(present.savedAnswers.map(({ question }) => question));
  const savedAnswers = file.savedAnswers.filter(({ question }) => !questions.has(question));

  // Cuts are counted, and nothing tells one from another across installs. So the file only tops a count up.
  const counts = new Map<string, number>();
  for (const { target } of present.cuts) counts.set(target, (counts.get(target) ?? 0) + 1);
  const distinct = new Map(
    file.cuts.map(({ target, draftId }) => [
      `${rekey(target, ids)} ${draftId}`,
      { target: rekey(target, ids), draftId },
    ]),
  );
  const cuts = [...distinct.values()].filter(({ target }) => {
    const here = counts.get(target) ?? 0;
    counts.set(target, here - 1);
    return here <= 0;
  });

  return {
    // A wording goes on sharing its id with the note that was made for it.
    wordings: wordings.map((row) => ({
      ...row,
      id: noteIds.get(row.id) ?? crypto.randomUUID(),
      draftId: draftIds.get(row.draftId),
    })),
    savedAnswers: savedAnswers.map((row) => ({ ...row, id: crypto.randomUUID(), draftId: draftIds.get(row.draftId) })),
    cuts: cuts.map(({ target, draftId }) => ({ target, draftId: draftIds.get(draftId) ?? crypto.randomUUID() })),
  };
}

type Worded = Pick<Present["wordings"][number], "part" | "kind" | "text">;

const isSameWording = (a: Worded, b: Worded): boolean => a.part === b.part && a.kind === b.kind && a.text === b.text;

const wordsOf = ({ text, about }: Present["notes"][number]): string => JSON.stringify([text, about]);

/** A note's key holds its id, and a theme's id may hold a key. */
const rekey = (key: string, ids: ReadonlyMap<string, string>): string =>
  key.replace(/(?<=\bnote-)[\w-]+/g, (id) => ids.get(id) ?? id);

function relinkPlan(answers: Answers, ids: ReadonlyMap<string, string>): Answers {
  if (!answers.plan) return answers;
  const relink = <Choice extends { fact: string }>(choice: Choice) => ({ ...choice, fact: rekey(choice.fact, ids) });
  const { pinned, leftOut, order, confirmed, rulings } = answers.plan;
  const plan = {
    pinned: pinned?.map(relink),
    leftOut: leftOut?.map((key) => rekey(key, ids)),
    order: order?.map((key) => rekey(key, ids)),
    confirmed,
    rulings: rulings?.map(relink),
  };
  return { ...answers, plan };
}

/** The time of its making survives an import, so it knows a resume again after either copy was corrected. */
const isSameResume = (a: Present["resumes"][number], b: DataFile["resumes"][number]): boolean =>
  a.createdAt.getTime() === b.createdAt.getTime() || (a.label === b.label && isDeepStrictEqual(a.content, b.content));

/** A tool's result names the application or the draft that its card in the chat opens. */
function relink(part: Chat[number]["parts"][number], idFor: (inFile: string) => string): object {
  if (!("output" in part)) return part;
  const links = Object.entries(part.output).filter(([key, id]) => id && (key === "applicationId" || key === "draftId"));
  const relinked = Object.fromEntries(links.map(([key, id]) => [key, idFor(String(id))]));
  return { ...part, output: { ...part.output, ...relinked } };
}
