import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";
import { findChromium } from "./e2e/find-chromium";

export default defineConfig({
  testDir: "e2e",
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  globalSetup: "./e2e/shared-server.ts",
  // Playwright takes half the cores, which on two leaves the machine idle whenever its one test waits.
  workers: Math.max(2, Math.floor(availableParallelism() / 2)),
  // Generous, because the server and the browser may share one core. Speed is judged by benchmarks.
  timeout: 240_000,
  // A server's first ready check also waits for the grammar checker to load.
  expect: { timeout: 60_000 },
  use: {
    baseURL: process.env.SINCERELY_TEST_URL,
    // No trace, which would have to be recorded for every test. Run a failed one again with `--trace on`.
    screenshot: "only-on-failure",
    launchOptions: { executablePath: findChromium() },
  },
});
