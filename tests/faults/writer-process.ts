// Opens a database, prints what is in it, then saves and approves until it is killed. Each report is one JSON line.

import { editDraft } from "@sincerely/ai";
import { chatUser } from "@sincerely/ai/testing";
import { approveDraft } from "@sincerely/ai/writing-style";
import { findDraft } from "@sincerely/db";
import { openDatabase } from "@sincerely/db/open";
import { dumpTables } from "@sincerely/db/testing";
import { editTo } from "./browser";

const { settings, migrationsFolder, round } = JSON.parse(process.argv[2]);
// Waits for the pipe, so that the test knows of every write that came before the one in progress.
const report = (line) => new Promise((resolve) => process.stdout.write(`${JSON.stringify(line)}\n`, resolve));

await report({ step: "opening" });
const { db } = await openDatabase(settings, { migrationsFolder, onStep: (step) => void report({ step }) });
const later = await db.execute("select tablename from pg_tables where tablename like 'later%'");
const { drafts, draft_versions, style_approvals, style_fingerprints } = await dumpTables(db);
await report({
  step: "ready",
  stored: {
    drafts,
    versions: draft_versions,
    approvals: style_approvals,
    fingerprints: style_fingerprints,
    laterTables: (later.rows ?? later).length,
  },
});

const user = await chatUser(db);
await user.pastePost();
const desk = await user.desk();
const letter = await user.draft();

for (let count = 1; ; count++) {
  await report({ step: "saving" });
  const base = await findDraft(db, user.userId, letter.id);
  const text = `${letter.text}\n\nI would love to talk, and I can start soon. This is save ${count} of round ${round}.`;
  const { version } = await editDraft(desk, letter.id, editTo(base, text));
  await report({ step: "approving", acknowledged: { draftId: letter.id, version, text } });
  const { counted } = await approveDraft(db, user.userId, letter.id);
  await report({ acknowledged: { draftId: letter.id, version, text, approved: true, counted } });
}
