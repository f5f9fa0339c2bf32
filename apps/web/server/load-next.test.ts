import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, it, onTestFinished } from "vitest";

const WEB_APP = fileURLToPath(new URL("..", import.meta.url));

// In a process of its own, because Next changes the environment, `fetch` and `require` for good.
const SERVE_ONE_REQUEST = `
  import { once } from "node:events";
  import { createServer } from "node:http";
  import { loadNext } from "./server/load-next.ts";

  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  const app = await loadNext({ dir: process.argv[1], dev: false }, { port }, createServer());
  server.on("request", app.getRequestHandler());
  const { status } = await fetch("http://127.0.0.1:" + port + "/icon.svg");
  process.stdout.write("Answered " + status, () => process.exit());
`;

it("serves a build without reading next.config, which rests on a private variable of Next's", async () => {
  const dir = mkdtempSync(join(tmpdir(), "load-next-"));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  for (const name of [".next", "node_modules"]) symlinkSync(join(WEB_APP, name), join(dir, name), "junction");
  writeFileSync(join(dir, "next.config.js"), 'throw new Error("Next ignored the config of the build.");');

  const args = ["--import=tsx", "--input-type=module", "--eval", SERVE_ONE_REQUEST, dir];
  const { stdout } = await promisify(execFile)(process.execPath, args, { cwd: WEB_APP });
  expect(stdout).toContain("Answered 200");
});
