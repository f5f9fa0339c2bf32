// Opens a database, prints what is in it, then saves and approves until it is killed.

import { openDatabase } from "@sincerely/db/open";
import { dumpTables } from "@sincerely/db/testing";

const { settings, migrationsFolder, round } = JSON.parse(process.argv[2]);
// One JSON line. Waiting for the pipe lets the test know of every write before the one in progress.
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

// Loaded late, because loading is most of a round and many rounds end before this.
const { keepWriting } = await import("./keep-writing");
await keepWriting(db, round, report);
