import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { createSandbox } from "../../apps/cli/src/testing/launch";
import { browser } from "./browser";

/** In order: W for a write to PostgreSQL's log, S for a sync of it, A for an answer. */
const eventsIn = (trace) =>
  trace
    .split("\n")
    .map((call) => (call.includes("/pg_wal/") ? (call.includes("sync(") ? "S" : "W") : /HTTP\/1/.test(call) ? "A" : ""))
    .join("");

it.runIf(process.platform === "linux")("syncs the log before it answers a save, and never for a read", async () => {
  const sandbox = createSandbox();
  onTestFinished(sandbox.end);
  const server = await sandbox.serve();
  const user = browser(server);
  await user.signUp();
  const letter = await user.writeLetter();

  async function traced(request) {
    const file = join(sandbox.folder(), "trace");
    const calls = "trace=pwrite64,fsync,fdatasync,write,writev";
    const strace = spawn("strace", ["-y", "-e", calls, "-o", file, "-p", String(server.pid)]);
    await once(strace, "spawn");
    expect(String(await once(strace.stderr, "data"))).toContain("attached");
    expect((await request()).status).toBe(200);
    strace.kill("SIGINT");
    await once(strace, "close");
    return eventsIn(readFileSync(file, "utf8"));
  }

  expect(await traced(() => user.save(letter, "Dear Dana, here is a shorter letter."))).toMatch(/^(W+S)+A$/);
  expect(await traced(() => user.send("GET", "/api/profile"))).toBe("A");
});

// A copy of a disk's image holds what has reached that disk, and none of what the system still had in memory.
it("keeps every acknowledged write on a disk that loses its power", async ({ skip }) => {
  const sandbox = createSandbox();
  onTestFinished(sandbox.end);
  const [image, copy] = ["image", "copy"].map((name) => join(sandbox.folder(), name));
  function mount(file) {
    const disk = sandbox.folder();
    // Without a timed commit, which could land in the middle of the copy.
    if (spawnSync("mount", ["-o", "loop,commit=600", file, disk]).status !== 0) skip("Cannot mount a disk.");
    onTestFinished(() => void execFileSync("umount", ["--lazy", disk]));
    return { SINCERELY_DATA_DIR: join(disk, "sincerely") };
  }
  spawnSync("mkfs.ext4", ["-q", "-b", "4096", image, "128M"]);

  const server = await sandbox.serve(mount(image));
  const user = browser(server);
  await user.signUp();
  const letter = await user.writeLetter();
  const text = `${letter.text}\n\nSaved just before the lights went out.`;
  await user.save(letter, text);
  await user.ok("POST", `/api/drafts/${letter.id}/approve`, {});
  await server.stop("SIGKILL");
  copyFileSync(image, copy);

  const after = user.on(await sandbox.serve(mount(copy)));
  expect(await after.letter()).toMatchObject({ text, approvedAt: expect.any(String) });
  expect(await after.ok("GET", "/api/user/writing-style")).toMatchObject({ sampleCount: 1 });
});
