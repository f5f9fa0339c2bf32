import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, it } from "vitest";
import { loadSecret } from "./secret";

const root = mkdtempSync(join(tmpdir(), "sincerely-"));
afterAll(() => rmSync(root, { recursive: true }));

const secretIn = (folder: string, secret: string | null = null) => loadSecret({ secret, dataDir: join(root, folder) });

it("makes one secret for each data folder and keeps it", () => {
  expect(secretIn("a")).toBe(secretIn("a"));
  expect(secretIn("a")).not.toBe(secretIn("b"));
});

it("prefers the configured secret", () => {
  expect(secretIn("a", "configured")).toBe("configured");
});

it("refuses to sign logins with an emptied file", () => {
  secretIn("c");
  writeFileSync(join(root, "c", "secret"), "");
  expect(() => secretIn("c")).toThrow("is damaged");
});
