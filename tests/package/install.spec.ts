import { execFileSync } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { test as base, expect, type Page } from "@playwright/test";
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
  return { modules, command: join(modules, ".bin/sincerely"), place: `--prefix "${folder}"` };
}

async function installGlobally({ folder, run }: Computer, source: string) {
  const prefix = join(folder, "global");
  await run("npm", "install", "--global", "--prefix", prefix, source);
  const modules = join(prefix, "lib/node_modules");
  return { modules, command: join(prefix, "bin/sincerely"), place: `--global --prefix "${prefix}"` };
}

type Install = Awaited<ReturnType<typeof installGlobally>>;

async function expectToWork(computer: Computer, { modules, command, place }: Install, page: Page) {
  expect(readdirSync(modules).filter((name) => !name.startsWith("."))).toEqual(["sincerely"]);
  expectSmallAndPortable(join(modules, "sincerely"));
  await expectCommandsToWork(computer, command);
  await expect(computer.run(command, "models", "pull")).rejects.toThrow(`npm install ${place} `);
  await expectAppToWork(computer, command, page);
}

test("the tarball, in a project", async ({ computer, tarball, page }) => {
  await expectToWork(computer, await installInProject(computer, tarball), page);
});

test("the tarball, installed globally", async ({ computer, tarball }) => {
  const { command } = await installGlobally(computer, tarball);
  await expectCommandsToWork(computer, command);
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
