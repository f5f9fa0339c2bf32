import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { browser } from "./browser";
import { createSandbox } from "./serve";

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
