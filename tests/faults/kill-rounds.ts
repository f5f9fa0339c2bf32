import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { writeLaterMigrations } from "@sincerely/db/testing";
import { expect } from "vitest";
import { seeded } from "../bench/placement/random";

const WRITER = fileURLToPath(new URL("writer-process.ts", import.meta.url));
const INSTALLS = 5;
const MOST_WRITES_IN_A_ROUND = 8;

/** Enough work to be killed in. It is not repeatable, so a half-applied one would stop the next start. */
const laterMigration = (index) => `
  create table later_${index} as select * from draft_versions;
  alter table draft_versions add column later_${index} uuid default gen_random_uuid();
  create table filler as select md5(n::text) from generate_series(1, 50000) n;
  drop table filler`;

/**
 * Takes five new installs through `steps`, killing the process at a random point of each, and checks at every start
 * that all acknowledged writes are there. Gives the step that each kill landed in.
 */
export async function killRounds({ steps, newInstall, folder, afterKill = async () => {} }) {
  const random = seeded(Number(process.env.FAULTS_SEED ?? 1));
  const durations = await timeSteps(newInstall, folder);
  const landed = [];
  for (let index = 0; index < INSTALLS; index++) {
    const install = { settings: await newInstall(), later: [], acknowledged: [] };
    for (const step of steps) {
      if (step === "backing-up" || step === "migrating") install.later.push(laterMigration(install.later.length));
      const isWrite = step === "saving" || step === "approving";
      const skip = isWrite ? 1 + random.below(MOST_WRITES_IN_A_ROUND) : 0;
      const delayMs = (random.below(1000) / 1000) * durations.get(step);
      landed.push(await run(install, folder, { step, skip, delayMs, round: landed.length }));
      await afterKill(random);
    }
    await run(install, folder, { step: "ready" });
    expect(install.acknowledged.filter(({ counted }) => counted).length).toBeGreaterThan(0);
  }
  return landed;
}

/** How long each step takes on this machine, so that the kills spread over it whatever its speed. */
async function timeSteps(newInstall, folder) {
  const durations = new Map();
  const install = { settings: await newInstall(), later: [], acknowledged: [] };
  await run(install, folder, { step: "saving", skip: 3, durations });
  await run({ ...install, later: [laterMigration(0)] }, folder, { step: "ready", durations });
  return durations;
}

async function run(install, folder, { step, skip = 0, delayMs = 0, round = 0, durations = new Map() }) {
  const { settings, later, acknowledged } = install;
  const job = { settings, round, migrationsFolder: writeLaterMigrations(folder(), later) };
  const child = spawn(process.execPath, ["--import", "tsx", WRITER, JSON.stringify(job)]);
  const ended = once(child, "close");
  let errors = "";
  child.stderr.on("data", (text) => {
    errors += text;
  });
  let current = { step: "loading", since: performance.now() };
  let timer = null;
  try {
    for await (const line of createInterface(child.stdout)) {
      // The kill can cut the long line of stored rows short.
      if (timer && !isJson(line)) continue;
      const report = JSON.parse(line);
      if (report.stored) expectWhole(report.stored, install);
      if (report.acknowledged) acknowledged.push(report.acknowledged);
      if (!report.step) continue;
      durations.set(current.step, performance.now() - current.since);
      current = { step: report.step, since: performance.now() };
      if (report.step === step && skip-- <= 0) timer ??= setTimeout(() => child.kill("SIGKILL"), delayMs);
    }
  } finally {
    child.kill("SIGKILL");
    await ended;
  }
  expect({ errors, wasKilled: timer !== null }, `round ${round}, ${step}`).toEqual({ errors: "", wasKilled: true });
  return current.step;
}

function isJson(line) {
  try {
    JSON.parse(line);
    return true;
  } catch {
    return false;
  }
}

function expectWhole({ drafts, versions, approvals, fingerprints, laterTables }, { later, acknowledged }) {
  const find = (draftId, version) => versions.find((row) => row.draftId === draftId && row.version === version);
  expect(laterTables).toBe(later.length);
  for (const { draftId, version, text, approved } of acknowledged) {
    expect(find(draftId, version)).toMatchObject({ text, ...(approved && { approvedAt: expect.any(String) }) });
  }
  expect(approvals.length).toBeGreaterThanOrEqual(acknowledged.filter(({ counted }) => counted).length);
  // A write that was cut off is there in full or not at all.
  for (const { id, version } of drafts) expect(find(id, version)).toBeDefined();
  expect(fingerprints.reduce((sum, { sampleCount }) => sum + sampleCount, 0)).toBe(approvals.length);
}
