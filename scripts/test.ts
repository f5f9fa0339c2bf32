// `vitest run`, which here also takes `--selectProjects NAME...`.

import { PROJECTS } from "../vitest.config";
import { run } from "./run.mjs";

const FLAG = "--selectProjects";

function refuse(complaint: string): never {
  process.stderr.write(`${complaint} The projects are: ${Object.keys(PROJECTS).sort().join(", ")}.\n`);
  process.exit(2);
}

function selectProject(name: string): string {
  return Object.hasOwn(PROJECTS, name) ? `--project=${name}` : refuse(`There is no test project "${name}".`);
}

// pnpm passes on the `--` that npm drops, and Vitest would ignore all that follows it.
const given = process.argv
  .slice(2)
  .filter((argument) => argument !== "--")
  .flatMap((argument) => (argument.startsWith(`${FLAG}=`) ? [FLAG, argument.slice(FLAG.length + 1)] : argument));

const args: string[] = [];
let isNaming = false;
for (const [index, argument] of given.entries()) {
  if (argument.startsWith("-")) isNaming = argument === FLAG;
  if (argument !== FLAG) args.push(isNaming ? selectProject(argument) : argument);
  else if (given[index + 1]?.startsWith("-") ?? true) refuse(`${FLAG} needs the name of a project.`);
}

await run("vitest run", { args });
