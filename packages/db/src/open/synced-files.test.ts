import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { copyNewDatabase } from "../testing";
import { embeddedDatabaseDir } from "./index";
import { startEngine } from "./pglite";

// PGlite has no public way to do any of this. If an upgrade moves the internals, commits stop being durable unseen.
it("syncs a commit, and at a failed sync names the cause and closes the files", async () => {
  const folder = fs.mkdtempSync(join(tmpdir(), "synced-files-"));
  await copyNewDatabase(folder);
  const engine = await startEngine(embeddedDatabaseDir(folder));
  const sync = vi.spyOn(fs, "fdatasyncSync");
  syncBuiltinESMExports();
  onTestFinished(async () => {
    sync.mockRestore();
    syncBuiltinESMExports();
    await engine.close();
    fs.rmSync(folder, { recursive: true });
  });

  await engine.client.exec("create table probe (body text)");
  const [log = -1] = sync.mock.lastCall ?? [];
  expect(fs.fstatSync(log).isFile()).toBe(true);

  sync.mockImplementation(() => {
    throw Object.assign(new Error("Quota exceeded"), { code: "EDQUOT" });
  });
  await expect(engine.client.exec("insert into probe values ('lost')")).rejects.toThrow();
  expect(engine.crash).toMatchObject({ code: "disk-full" });
  expect(() => fs.fstatSync(log)).toThrow("EBADF");
});
