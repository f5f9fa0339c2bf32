import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { adviceOnAddingRuntime } from "./runtime";

const FILE = "node_modules/sincerely/dist/apps/cli/dist/sincerely.js";
let folder: string;

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "sincerely advice "));
});
afterEach(() => rmSync(folder, { recursive: true }));

test("in a project, the runtime goes into that project", () => {
  writeFileSync(join(folder, "package.json"), "{}");
  expect(adviceOnAddingRuntime(join(folder, FILE))).toContain(`npm install --prefix "${folder}" `);
});

test.each(["lib", ""])("a global install in PREFIX/%s names its prefix", (lib) => {
  expect(adviceOnAddingRuntime(join(folder, lib, FILE))).toContain(`npm install --global --prefix "${folder}" `);
});

test("a clone installs it by itself", () => {
  expect(adviceOnAddingRuntime(join(folder, "sincerely/apps/cli/dist/sincerely.js"))).toMatch(/npm start$/);
});
