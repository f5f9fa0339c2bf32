import { once } from "node:events";
import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, it, onTestFinished } from "vitest";
import { loadNext } from "./load-next";

const WEB_APP = fileURLToPath(new URL("..", import.meta.url));

it("serves a build without reading next.config, which rests on a private variable of Next's", async () => {
  const dir = mkdtempSync(join(tmpdir(), "load-next-"));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  for (const name of [".next", "node_modules"]) symlinkSync(join(WEB_APP, name), join(dir, name), "junction");
  writeFileSync(join(dir, "next.config.js"), 'throw new Error("Next ignored the config of the build.");');

  const server = createServer().listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  const app = await loadNext({ dir, dev: false }, { port }, createServer());
  onTestFinished(() => app.close());
  server.on("request", app.getRequestHandler());

  expect((await fetch(`http://127.0.0.1:${port}/api/health/live`)).status).toBe(200);
});
