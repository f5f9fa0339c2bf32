import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { users } from "../schema";
import { copyNewDatabase, createTestUser, writeLaterMigrations } from "../testing";
import { openDatabase } from "./open-database";
import { POSTGRES_MAJOR } from "./pglite";

const root = mkdtempSync(join(tmpdir(), "sincerely-"));
afterAll(() => rmSync(root, { recursive: true }));

const dataDir = join(root, "data");
const database = join(dataDir, "database");
const backups = () => readdirSync(join(dataDir, "backups")).sort();
const tables = (count) => Array.from({ length: count }, (_, index) => `create table later_${index} ()`);
const open = (later = []) =>
  openDatabase(
    { databaseUrl: null, dataDir },
    { migrationsFolder: writeLaterMigrations(mkdtempSync(join(root, "migrations-")), later) },
  );
const changeTimes = () =>
  readdirSync(database, { recursive: true }).map((path) => [path, statSync(join(database, path)).mtimeMs]);

async function userIds(later) {
  const { db, close } = await open(later);
  const rows = await db.select().from(users);
  await close();
  return rows.map(({ id }) => id);
}

// Each step starts from the last, since making every state afresh would take a dozen more starts.
describe("the life of one embedded database", { shuffle: false }, () => {
  let id = "";

  it("makes no backup while there is nothing to migrate", async () => {
    await copyNewDatabase(dataDir);
    const { db, close } = await open();
    id = await createTestUser(db);
    await close();
    expect(readdirSync(dataDir)).not.toContain("backups");
    const major = Number(readFileSync(join(database, "PG_VERSION"), "utf8"));
    expect(major, "a new major version cannot open the folders that users have").toBe(POSTGRES_MAJOR);
  });

  it("is left as it was by a migration that fails, and keeps one backup however often that happens", async () => {
    for (const _attempt of [1, 2]) await expect(open(["delete from users; select 1 / 0"])).rejects.toThrow();
    expect(backups()).toHaveLength(1);
    expect(await userIds()).toEqual([id]);
  });

  it("is refused by an older version after an upgrade, with no file touched", async () => {
    expect(await userIds(["delete from users"])).toEqual([]);
    const before = changeTimes();
    await expect(open()).rejects.toMatchObject({ code: "newer-data" });
    expect(changeTimes()).toEqual(before);
  });

  it("is refused too when the upgrade was killed before it noted its version", async () => {
    writeFileSync(join(database, "SINCERELY_VERSION"), "");
    await expect(open()).rejects.toMatchObject({ code: "newer-data" });
  });

  it("goes back to the older version with its backup", async () => {
    rmSync(database, { recursive: true });
    cpSync(join(dataDir, "backups", backups()[0]), database, { recursive: true });
    expect(await userIds()).toEqual([id]);
  });

  it("keeps the backups of the last three upgrades", async () => {
    const [oldest] = backups();
    for (const count of [1, 2, 3, 4]) expect(await userIds(tables(count))).toEqual([id]);
    expect(backups()).toHaveLength(3);
    expect(backups()).not.toContain(oldest);
  });
});
