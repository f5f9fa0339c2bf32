// `pnpm db:fixture`: uses the built app on a throwaway PostgreSQL, and keeps what it stored under this version's number.

import { writeFileSync } from "node:fs";
import { startReply } from "@sincerely/db";
import { openDatabase } from "@sincerely/db/open";
import { dumpSql, dumpTables, startPostgres } from "@sincerely/db/testing";
import { createSandbox } from "../../apps/cli/src/testing/launch";
import { version } from "../../package.json";
import { browser } from "../faults/browser";
import { readBack } from "./read-back";

const SECRET = "the secret of the stored-data fixture";
// better-auth's table for links sent by e-mail, of which the app sends none.
const NEVER_WRITTEN = ["verifications"];

async function useTheApp(user, url) {
  await user.signUp();
  const letter = await user.writeLetter();
  const { body: edited } = await user.save(letter, `${letter.text}\n\nI'd love to talk — café or call, I don't mind.`);
  await user.ok("POST", `/api/drafts/${letter.id}/approve`, {});
  await user.save(
    edited,
    edited.text.replace("\n\n", "\n\nI am writing to express my interest. I led 40 engineers.\n\n"),
  );
  await user.ok("PATCH", `/api/drafts/${letter.id}`, { limit: { max: 400, unit: "words" } });
  await user.ok("POST", `/api/drafts/${letter.id}/revise`, {});
  await user.ok("PATCH", `/api/applications/${letter.applicationId}`, { deadline: "2027-01-29" });
  await user.ok("POST", "/api/notes", { text: "I hold a forklift licence." });
  await user.ok("PATCH", "/api/user/preferences", { neverUse: ["synergy"], dictionary: ["Nimbrel"] });
  await user.ok("PATCH", "/api/user/writing-style", { nudge: "more-formal" });
  // Saving a model contacts nothing.
  await user.ok("PUT", "/api/model", { id: "saved-model", baseUrl: `${url}/v1`, apiKey: "not-a-real-key" });
}

const postgres = await startPostgres();
const sandbox = createSandbox();
try {
  const server = await sandbox.serve({ DATABASE_URL: postgres.url, SINCERELY_SECRET: SECRET });
  const user = browser(server);
  await useTheApp(user, server.url);
  const seen = await readBack(user);

  const { db, close } = await openDatabase({ databaseUrl: postgres.url, dataDir: "" });
  const [message] = (await dumpTables(db)).messages;
  // What a crash in the middle of a model's reply leaves.
  await startReply(db, message.userId, message.id, 0);
  const tables = Object.entries(await dumpTables(db).finally(close));
  const empty = tables.filter(([name, rows]) => rows.length === 0 && !NEVER_WRITTEN.includes(name));
  if (empty.length > 0) throw new Error(`Add a step that writes to ${empty.map(([name]) => name).join(", ")}.`);

  const rowCounts = Object.fromEntries(tables.map(([name, rows]) => [name, rows.length]));
  const file = (extension) => new URL(`fixtures/${version}.${extension}`, import.meta.url);
  writeFileSync(file("sql"), dumpSql(postgres.url));
  writeFileSync(file("json"), `${JSON.stringify({ secret: SECRET, rowCounts, seen })}\n`);
} finally {
  await sandbox.end().finally(postgres.stop);
}
