import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, it } from "vitest";
import { users } from "../schema";
import { createTestUser } from "../testing";
import { openDatabase } from "./open-database";

const dataDir = mkdtempSync(join(tmpdir(), "sincerely-"));
afterAll(() => rmSync(dataDir, { recursive: true }));

it("recovers from an interrupted first start, keeps others out while open, and keeps its rows", async () => {
  const open = () => openDatabase({ databaseUrl: null, dataDir });
  mkdirSync(join(dataDir, "database.partial"));
  writeFileSync(join(dataDir, "database.partial", "PG_VERSION"), "");

  const first = await open();
  const id = await createTestUser(first.db);
  await expect(open()).rejects.toMatchObject({ code: "data-folder-locked" });
  await first.close();
  expect(readdirSync(dataDir)).not.toContain("backups");

  const second = await open();
  expect(await second.db.select({ id: users.id }).from(users)).toEqual([{ id }]);
  await second.close();
});
