import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { findFreePort } from "@sincerely/db/testing";

const CLI = fileURLToPath(new URL("../../apps/cli/dist/sincerely.js", import.meta.url));

/** A Sincerely that no other test uses, with no account yet. It takes no setting from the developer's shell. */
export async function serveAlone(settings: Record<string, string> = {}) {
  const port = await findFreePort();
  const dataDir = mkdtempSync(join(tmpdir(), "sincerely-e2e-model-"));
  const server = spawn(process.execPath, [CLI, "serve"], {
    cwd: dataDir,
    stdio: ["ignore", "pipe", "inherit"],
    env: {
      NODE_ENV: "production",
      PORT: String(port),
      SINCERELY_DATA_DIR: dataDir,
      SINCERELY_ALLOW_SIGNUP: "true",
      ...settings,
    },
  });
  const exited = once(server, "exit");
  await new Promise((ready, fail) => {
    createInterface(server.stdout).on("line", (line) => line.includes("is ready") && ready(line));
    void exited.then(() => fail(new Error("The server ended before it was ready.")));
  });
  return {
    url: `http://localhost:${port}`,
    pid: server.pid,
    async stop() {
      server.kill();
      await exited;
      rmSync(dataDir, { recursive: true, force: true });
    },
  };
}

export const serveWithModel = (model: { id: string; baseUrl: string; apiKey: string }) =>
  serveAlone({
    SINCERELY_MODEL: model.id,
    // Too small for the tools, so the rules drive and the model only writes.
    SINCERELY_MODEL_CONTEXT: "3000",
    OPENAI_BASE_URL: model.baseUrl,
    OPENAI_API_KEY: model.apiKey,
  });
