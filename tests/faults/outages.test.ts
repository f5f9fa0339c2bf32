import { execFileSync, spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { rmSync, statfsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { openDatabase } from "@sincerely/db/open";
import { startPostgres, writeLaterMigrations } from "@sincerely/db/testing";
import { beforeEach, expect, it, onTestFinished } from "vitest";
import { createSandbox } from "../../apps/cli/src/testing/launch";
import { browser } from "./browser";

const FULL = { status: 507, code: "disk-full", words: "Free some space" };
const LOST = { status: 503, code: "database-unreachable", words: "cannot reach its database" };
const PATIENTLY = { timeout: 120_000, interval: 250 };

let sandbox = null;
beforeEach(() => {
  sandbox = createSandbox();
  onTestFinished(sandbox.end);
});

async function startWriting(settings) {
  const server = await sandbox.serve(settings);
  const user = browser(server);
  await user.signUp();
  return { server, user, letter: await user.writeLetter() };
}

const refusal = ({ status, code, words }) => ({
  status,
  body: { error: { code, message: expect.stringContaining(words) } },
});

async function expectDown({ server, user, letter }, fault) {
  expect(await user.save(letter, "Typed during the outage.")).toMatchObject(refusal(fault));
  expect(await user.send("GET", "/api/profile")).toMatchObject(refusal(fault));
  expect(await user.send("GET", "/api/auth/get-session")).toMatchObject(refusal(fault));
  expect(await user.send("POST", "/api/auth/sign-out")).toMatchObject(refusal(fault));
  expect(await browser(server).signIn()).toMatchObject(refusal(fault));
  for (const page of ["/", "/settings", "/sign-in"]) {
    expect(await user.open(page)).toEqual({ status: fault.status, body: expect.stringContaining(fault.words) });
  }
  expect(server.output()).toContain(fault.code);
  expect(server.output()).not.toContain("Typed during");
}

/** The same process and the same login, with one of `texts` in the letter. */
async function expectRecovery({ server, user }, ...texts) {
  await expect.poll(async () => (await user.send("GET", "/api/profile")).status, PATIENTLY).toBe(200);
  const letter = await user.letter();
  expect(texts).toContain(letter.text);
  expect((await user.save(letter, "Typed after the outage.")).status).toBe(200);
  expect((await user.letter()).text).toBe("Typed after the outage.");
  expect((await user.open("/")).status).toBe(200);
  expect((await browser(server).signIn()).status).toBe(200);
}

/** A small disk in memory, which only root may mount. */
function mountDisk(skip) {
  const disk = sandbox.folder();
  if (spawnSync("mount", ["-t", "tmpfs", "-o", "size=128m", "tmpfs", disk]).status !== 0) skip("Cannot mount a disk.");
  onTestFinished(() => void execFileSync("umount", ["--lazy", disk]));
  const filler = join(disk, "filler");
  function fill(leaveBytes = 0) {
    const { bavail, bsize } = statfsSync(disk);
    writeFileSync(filler, Buffer.alloc(bavail * bsize - leaveBytes));
  }
  return { disk, fill, free: () => rmSync(filler) };
}

it("answers 503 while PostgreSQL is gone, and recovers", async () => {
  const postgres = await startPostgres();
  onTestFinished(postgres.stop);
  const install = await startWriting({ DATABASE_URL: postgres.url });
  for (const how of ["cleanly", "crash"]) {
    const letter = await install.user.letter();
    await postgres.halt(how);
    await expectDown({ ...install, letter }, LOST);
    await postgres.resume();
    await expectRecovery(install, letter.text);
  }
});

it("answers 507 when the tables cannot grow, goes on reading, and recovers", async ({ skip }) => {
  const { disk, fill, free } = mountDisk(skip);
  const install = await startWriting({ SINCERELY_DATA_DIR: disk });
  const { user, letter } = install;
  fill();
  // Random, so that it cannot be compressed into the room that is left in a page.
  const long = randomBytes(15_000).toString("hex").replace(/.{8}/g, "$& ");
  expect(await user.save(letter, long)).toMatchObject(refusal(FULL));
  expect((await user.letter()).text).toBe(letter.text);
  free();
  await expectRecovery(install, letter.text);
});

// Unlike a table that cannot grow, a log that cannot be written makes PostgreSQL abort.
it.runIf(process.platform === "linux")("answers 507 when the log cannot be written, and recovers", async () => {
  const install = await startWriting({});
  const limitFiles = (size) => execFileSync("prlimit", [`--pid=${install.server.pid}`, `--fsize=${size}:`]);
  for (const _outage of [1, 2]) {
    const letter = await install.user.letter();
    limitFiles(0);
    await expectDown({ ...install, letter }, FULL);
    limitFiles("unlimited");
    await expectRecovery(install, letter.text);
  }
});

it("does not migrate when there is no room for the backup", async ({ skip }) => {
  const { disk, fill, free } = mountDisk(skip);
  const settings = { databaseUrl: null, dataDir: disk };
  const upgrade = { migrationsFolder: writeLaterMigrations(sandbox.folder(), ["create table later ()"]) };
  await (await openDatabase(settings)).close();
  fill(5 * 2 ** 20);
  await expect(openDatabase(settings, upgrade)).rejects.toThrow("no room to back up");
  await (await openDatabase(settings)).close();
  free();
  await (await openDatabase(settings, upgrade)).close();
});
