import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { git, type Repository } from "../repository";

// Through npm, which every contributor has. pnpm need not be on the PATH.
const HOOK = "#!/bin/sh\nexec npm run --silent gate -- --staged\n";

export async function installHook(repository: Repository): Promise<string> {
  const path = resolve(repository.root, (await git(repository, "rev-parse", "--git-path", "hooks/pre-commit")).trim());
  if (existsSync(path) && readFileSync(path, "utf8") !== HOOK) {
    throw new Error(`${path} exists and was left alone. Add this line to it: npm run --silent gate -- --staged`);
  }
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, HOOK, { mode: 0o755 });
  return `The gate now runs before each commit. To stop it, delete ${path}.`;
}
