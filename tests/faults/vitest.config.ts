import { defineConfig } from "vitest/config";

// Only a bound for a hang: no test here depends on how fast the machine is.
const TIMEOUT_MS = 3_600_000;

export default defineConfig({
  test: { root: import.meta.dirname, testTimeout: TIMEOUT_MS, hookTimeout: TIMEOUT_MS, maxWorkers: 2 },
});
