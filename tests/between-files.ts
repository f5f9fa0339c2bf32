import { afterAll, expect, vi } from "vitest";

// Files share a worker, so none may leave its fakes to the next.
afterAll(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
  const added = Object.keys(Array.prototype);
  for (const name of added) Reflect.deleteProperty(Array.prototype, name);
  expect(added, "what this file, or a library of its, added to every array").toEqual([]);
});
