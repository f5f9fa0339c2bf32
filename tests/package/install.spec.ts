import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { test as base, expect, type Page } from "@playwright/test";
import { MODEL_CACHE } from "../models/model-cache";
import { type Computer, newComputer } from "./computer";
import { CHECKOUT, expectAppToWork, expectCommandsToWork, expectSmallAndPortable, VERSION } from "./working-install";

// npm clones it, so this is the last commit, whatever the working tree holds.
const GIT_URL = `git+${pathToFileURL(CHECKOUT).href.replace(/\/$/, "")}`;

const test = base.extend<{ computer: Computer }, { tarball: string }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  computer: async ({}, use) => {
    const computer = newComputer();
    await use(computer);
    computer.remove();
  },
  tarball: [
    // biome-ignore lint/correctness/noEmptyPattern: As above.
    async ({}, use) => {
      const { folder, remove } = newComputer();
      execFileSync("pnpm", ["run", "package", "--pack-destination", folder], { cwd: CHECKOUT });
      await use(join(folder, `sincerely-${VERSION}.tgz`));
      remove();
    },
    { scope: "worker", timeout: 600_000 },
  ],
});

async function installInProject({ folder, run }: Computer, source: string) {
  writeFileSync(join(folder, "package.json"), "{}");
  await run("npm", "install", source);
  const modules = join(folder, "node_modules");
  return { modules, command: join(modules, ".bin/sincerely") };
}

async function installGlobally({ folder, run }: Computer, source: string) {
  const prefix = join(folder, "global");
  await run("npm", "install", "--global", "--prefix", prefix, source);
  const modules = join(prefix, "lib/node_modules");
  return { modules, command: join(prefix, "bin/sincerely") };
}

type Install = Awaited<ReturnType<typeof installGlobally>>;

async function expectToWork(computer: Computer, { modules, command }: Install, page: Page) {
  expect(readdirSync(modules).filter((name) => !name.startsWith("."))).toEqual(["sincerely"]);
  expectSmallAndPortable(join(modules, "sincerely"));
  await expectCommandsToWork(computer, command);
  await expectAppToWork(computer, command, page);
}

test("the tarball, in a project", async ({ computer, tarball, page }) => {
  await expectToWork(computer, await installInProject(computer, tarball), page);
});

test("the tarball, installed globally", async ({ computer, tarball }) => {
  const { command } = await installGlobally(computer, tarball);
  await expectCommandsToWork(computer, command);
  const cached = join(MODEL_CACHE, "models");
  if (existsSync(cached)) cpSync(cached, join(computer.folder, "data/models"), { recursive: true });
  // It installs the runtime, and calls the models ready only once their process has read something.
  expect(await computer.run(command, "models", "pull", "reading")).toMatch(/^reading .*: ready$/m);
});

test("the tarball, through npx", async ({ computer: { run, folder }, tarball }) => {
  const options = ["--yes", "--cache", join(folder, "cache"), "--package", tarball];
  expect(await run("npx", ...options, "sincerely", "--version")).toBe(`${VERSION}\n`);
});

for (const [where, install] of Object.entries({ "in a project": installInProject, globally: installGlobally })) {
  test(`a git URL, installed ${where}`, async ({ computer, page }) => {
    await expectToWork(computer, await install(computer, GIT_URL), page);
  });
}
