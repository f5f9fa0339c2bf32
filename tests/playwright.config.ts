import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { defineConfig } from "@playwright/test";
import { findChromium } from "./e2e/find-chromium";

const port = process.env.PORT ?? "8443";
const baseURL = `http://localhost:${port}`;

const dataDir = mkdtempSync(join(tmpdir(), "sincerely-e2e-"));
process.on("exit", () => rmSync(dataDir, { recursive: true, force: true }));

export default defineConfig({
  testDir: "e2e",
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // Generous, because the server and the browser may share one core. Speed is judged by benchmarks.
  timeout: 240_000,
  // A server's first ready check also waits for the grammar checker to load.
  expect: { timeout: 60_000 },
  use: { baseURL, trace: "retain-on-failure", launchOptions: { executablePath: findChromium() } },
  webServer: {
    command: "node ../apps/cli/dist/sincerely.js serve",
    url: `${baseURL}/api/auth/get-session`,
    gracefulShutdown: { signal: "SIGTERM", timeout: 10_000 },
    // An empty setting counts as unset, which keeps the developer's own database and model out of the tests.
    env: {
      PORT: port,
      SINCERELY_DATA_DIR: dataDir,
      SINCERELY_ALLOW_SIGNUP: "true",
      SINCERELY_HOST: "",
      SINCERELY_URL: "",
      SINCERELY_MODEL: "",
      SINCERELY_RATE_LIMITS: "",
      DATABASE_URL: "",
    },
  },
});
