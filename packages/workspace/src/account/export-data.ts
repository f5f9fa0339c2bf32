import { type Database, findFingerprint, findPreferences, readUserRows, type UserRows } from "@sincerely/db";
import { DATA_FILE } from "./file/data-file";

/** All of a user's data as it stood at one moment, in the shape that `readDataFile` reads once it is JSON. */
export const exportData = (db: Database, userId: string, now = new Date()) =>
  db.transaction(
    async (tx) => {
      return {
        ...DATA_FILE,
        exportedAt: now,
        preferences: await findPreferences(tx, userId),
        fingerprint: await findFingerprint(tx, userId),
        ...nest(await readUserRows(tx, userId)),
      };
    },
    { isolationLevel: "repeatable read", accessMode: "read only" },
  );

function nest(rows: UserRows) {
  const versionsOf = groupBy(rows.draftVersions, ({ draftId }) => draftId);
  const draftsOf = groupBy(rows.drafts, ({ applicationId }) => applicationId);
  const messagesOf = groupBy(rows.messages, ({ applicationId }) => applicationId);
  const chatOf = (applicationId: string | null) =>
    messagesOf(applicationId).map((row) => without(row, "userId", "applicationId", "sequence"));
  return {
    resumes: rows.resumes.map((row) => without(row, "userId")),
    notes: rows.notes.map((row) => without(row, "userId")),
    wordings: rows.wordings.map((row) => without(row, "userId", "sequence")),
    savedAnswers: rows.savedAnswers.map((row) => without(row, "userId")),
    cuts: rows.cuts,
    openingChat: chatOf(null),
    applications: rows.applications.map((application) => ({
      ...without(application, "userId"),
      drafts: draftsOf(application.id).map((draft) => ({
        ...without(draft, "userId", "applicationId", "revision"),
        versions: versionsOf(draft.id).map((row) => without(row, "userId", "draftId")),
      })),
      chat: chatOf(application.id),
    })),
  };
}

/** Columns are left out by name, so a new one reaches the file, where the round-trip test refuses it until it is read. */
function without<Row extends object, Key extends keyof Row>(row: Row, ...keys: Key[]): Omit<Row, Key> {
  const rest = { ...row };
  for (const key of keys) delete rest[key];
  return rest;
}

function groupBy<Row, Key>(rows: Row[], keyOf: (row: Row) => Key): (key: Key) => Row[] {
  const groups = new Map<Key, Row[]>();
  for (const row of rows) {
    const group = groups.get(keyOf(row)) ?? [];
    group.push(row);
    groups.set(keyOf(row), group);
  }
  return (key) => groups.get(key) ?? [];
}
