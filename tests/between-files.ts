import { afterAll, vi } from "vitest";

// Files share a worker, so none may leave its fakes to the next.
afterAll(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
});
