import { execFile } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import { serve } from "../../apps/cli/src/testing/launch";

// npm runs scripts with the shell, and clones with git.
const SYSTEM_FOLDERS = ["/usr/bin", "/bin"];
// How npm reaches its registry is kept. The developer's own settings, and those of the script that runs the tests, are not.
const NOT_INHERITED =
  /^(PATH|NODE_PATH|INIT_CWD|DATABASE_URL|(SINCERELY|OPENAI|LANGFUSE)_.*|npm_(?!config_(registry|cafile|.*proxy|\/\/)).*)$/i;

function findProgram(name: string): string {
  const found = process.env.PATH?.split(delimiter)
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));
  if (!found) throw new Error(`These tests need ${name} on the PATH.`);
  return found;
}

/** An empty folder outside the checkout, with a space in its name, and a PATH with Node and npm but no pnpm. */
export function newComputer() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "sincerely install ")));
  const programs = join(folder, "programs");
  mkdirSync(programs);
  for (const name of ["node", "npm", "npx", "git"]) symlinkSync(findProgram(name), join(programs, name));
  const env = {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !NOT_INHERITED.test(name))),
    PATH: [programs, ...SYSTEM_FOLDERS].join(delimiter),
    SINCERELY_DATA_DIR: join(folder, "data"),
  };

  return {
    folder,
    /** Rejects, with `code`, `stdout` and `stderr`, unless the program succeeds. */
    run: async (program: string, ...args: string[]) =>
      (await promisify(execFile)(program, args, { cwd: folder, env })).stdout,
    serve: (command: string) => serve({ PORT: process.env.PORT ?? "8443", ...env }, { command, cwd: folder }),
    remove: () => rmSync(folder, { recursive: true, force: true }),
  };
}

export type Computer = ReturnType<typeof newComputer>;
