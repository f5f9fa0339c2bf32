import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, it, onTestFinished } from "vitest";
import { lockFolder } from "./lock-folder";

const root = mkdtempSync(join(tmpdir(), "sincerely-"));
afterAll(() => rmSync(root, { recursive: true }));

async function lockInAnotherProcess(folder: string) {
  const script = `
    const { lockFolder } = await import(${JSON.stringify(new URL("lock-folder.ts", import.meta.url))});
    await lockFolder(process.argv[1]);
    process.stdout.write("locked");
    process.stdin.resume();`;
  const child = spawn(process.execPath, ["--import=tsx", "--input-type=module", "--eval", script, folder]);
  onTestFinished(() => void child.kill());
  await once(child.stdout, "data");
  return child;
}

describe.each([
  ["a short path", "short"],
  ["a path too long for a socket", "long".repeat(30)],
])("on %s", (_, name) => {
  const newFolder = () => mkdtempSync(join(root, name));

  it("refuses a second process, and says which one has the folder", async () => {
    const folder = newFolder();
    const { pid } = await lockInAnotherProcess(folder);
    await expect(lockFolder(folder)).rejects.toThrow(`${folder} (process ${pid})`);
    await expect(lockFolder(folder), "a refusal leaves the lock standing").rejects.toThrow("already running");
  });

  it("takes over after a crash, even when a living process has the same id", async () => {
    const folder = newFolder();
    const crashed = await lockInAnotherProcess(folder);
    crashed.kill("SIGKILL");
    await once(crashed, "close");
    const claims = join(folder, "lock");
    for (const file of readdirSync(claims)) {
      renameSync(join(claims, file), join(claims, file.replace(/^\d+/, String(process.pid))));
    }

    const unlock = await lockFolder(folder);
    await unlock();
    expect(readdirSync(claims)).toEqual([]);
  });

  it("never lets in two that start together", async () => {
    const folder = newFolder();
    const attempts = await Promise.allSettled(Array.from({ length: 10 }, () => lockFolder(folder)));
    const winners = attempts.filter((attempt) => attempt.status === "fulfilled");
    expect(winners.length).toBeLessThanOrEqual(1);
    await winners[0]?.value();
    await (await lockFolder(folder))();
  });
});
