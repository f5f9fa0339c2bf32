import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { openDatabase } from "@sincerely/db/open";
import { dumpTables, restoreEmbedded } from "@sincerely/db/testing";
import { afterAll, describe, expect, it } from "vitest";
import { createSandbox } from "../../apps/cli/src/testing/launch";
import { browser } from "../faults/browser";
import { readBack } from "./read-back";

const FIXTURES = new URL("fixtures/", import.meta.url);
const MIGRATIONS = new URL("../../packages/db/migrations/", import.meta.url);
const JOURNAL_ROW = /INSERT INTO drizzle\.__drizzle_migrations .* VALUES \(\d+, '(\w+)', (\d+)\)/g;

const read = (name, folder) => readFileSync(new URL(name, folder), "utf8");
const versions = readdirSync(FIXTURES).flatMap((name) => /^(.+)\.sql$/.exec(name)?.[1] ?? []);

describe.each(versions)("data stored by version %s", { shuffle: false }, (version) => {
  const dump = read(`${version}.sql`, FIXTURES);
  const { secret, rowCounts, seen } = JSON.parse(read(`${version}.json`, FIXTURES));
  const sandbox = createSandbox();
  afterAll(sandbox.end);
  const dataDir = sandbox.folder();

  it("was made by migrations that have not changed since", () => {
    const released = [...dump.matchAll(JOURNAL_ROW)].map(([, checksum, when]) => ({ checksum, when: Number(when) }));
    const current = JSON.parse(read("meta/_journal.json", MIGRATIONS)).entries.map(({ tag, when }) => ({
      checksum: createHash("sha256")
        .update(read(`${tag}.sql`, MIGRATIONS))
        .digest("hex"),
      when,
    }));
    expect(released.length).toBeGreaterThan(0);
    expect(current.slice(0, released.length), "add a migration instead of editing one").toEqual(released);
  });

  it("keeps every row through the migrations", async () => {
    await restoreEmbedded(dataDir, dump);
    const { db, close } = await openDatabase({ databaseUrl: null, dataDir });
    const tables = Object.entries(await dumpTables(db).finally(close));
    expect(Object.fromEntries(tables.map(([name, rows]) => [name, rows.length]))).toMatchObject(rowCounts);
  });

  it("shows its owner all that it did then, and can be worked on", async () => {
    const server = await sandbox.serve({ SINCERELY_DATA_DIR: dataDir, SINCERELY_SECRET: secret });
    const user = browser(server);
    expect((await user.signIn()).status).toBe(200);
    expect(await readBack(user)).toMatchObject(seen);

    await user.ok("DELETE", "/api/model");
    const letter = await user.letter();
    expect((await user.save(letter, `${letter.text} Thanks again.`)).status).toBe(200);
    expect(await user.ok("POST", `/api/drafts/${letter.id}/approve`, {})).toMatchObject({ counted: true });

    // What that version had learned last can still be undone, from under what was learned since.
    const { lessons } = await user.ok("GET", "/api/user/writing-style/lessons");
    const { sampleCount } = await user.ok("GET", "/api/user/writing-style");
    expect(lessons.length).toBeGreaterThan(1);
    const undone = await user.ok("POST", "/api/user/writing-style/undo", { lessonId: lessons.at(-1).id });
    expect(undone).toMatchObject({ sampleCount: sampleCount - 1 });
    await server.stop();
  });

  it("still lets its owner in when the secret is lost", async () => {
    const user = browser(await sandbox.serve({ SINCERELY_DATA_DIR: dataDir }));
    expect((await user.signIn()).status).toBe(200);
    expect(await user.ok("GET", "/api/profile")).toMatchObject(seen.profile);
  });
});
