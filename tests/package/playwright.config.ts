import { defineConfig } from "@playwright/test";
import { findChromium } from "../e2e/find-chromium";

export default defineConfig({
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  workers: 1,
  outputDir: "../test-results/package",
  // An install from git builds the whole app.
  timeout: 1_200_000,
  expect: { timeout: 120_000 },
  use: {
    baseURL: `http://localhost:${process.env.PORT ?? "8443"}`,
    actionTimeout: 120_000,
    trace: "retain-on-failure",
    launchOptions: { executablePath: findChromium() },
  },
});
