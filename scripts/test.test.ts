import { spawnSync } from "node:child_process";
import { delimiter, join } from "node:path";
import { expect, it } from "vitest";
import { PROJECTS } from "../vitest.config";
import { ROOT } from "./run.mjs";

const env = { PATH: [join(ROOT, "node_modules/.bin"), process.env.PATH].join(delimiter) };
const test = (...args) =>
  spawnSync(process.execPath, ["--import=tsx", "scripts/test.ts", ...args], { cwd: ROOT, env, encoding: "utf8" });

it("runs the projects that are named, and no others", () => {
  // With the `--` that pnpm passes on.
  const { status, stdout } = test("--", "--selectProjects", "loops", "config", "--reporter=json");
  const folders = JSON.parse(stdout).testResults.map(({ name }) => name.slice(ROOT.length).split("/src/")[0]);
  expect([status, new Set(folders)]).toEqual([0, new Set(["packages/loops", "packages/config"])]);
});

it("has the projects that the specification names", () => {
  expect(PROJECTS).toMatchObject({ ai: "packages/ai", db: "packages/db", "web-lib": "apps/web" });
});

it.each([
  [["--selectProjects", "db", "web"], 'no test project "web"'],
  [["--selectProjects=constructor"], 'no test project "constructor"'],
  [["--selectProjects", "--bail=1"], "needs the name"],
])("refuses %j, and lists the projects", (args, complaint) => {
  const { status, stdout, stderr } = test(...args);
  expect([status, stdout, stderr]).toEqual([2, "", expect.stringContaining(complaint)]);
  expect(stderr).toContain("web-lib");
});
