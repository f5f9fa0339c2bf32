import { defineConfig } from "vitest/config";

// The first run downloads the models.
const TIMEOUT_MS = 600_000;

export default defineConfig({
  test: { root: import.meta.dirname, testTimeout: TIMEOUT_MS, hookTimeout: TIMEOUT_MS, fileParallelism: false },
});
