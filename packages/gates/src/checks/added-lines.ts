import { git, listFiles, type Repository, readText } from "../repository";

export type Line = { file: string; line: number; text: string };

/** `changed`: all that differs from the last commit. `staged`: what is about to be committed. `all`: the whole tree. */
export type Scope = "changed" | "staged" | "all";

export async function addedLines(repository: Repository, scope: Scope): Promise<Line[]> {
  if (scope === "all") return linesOf(repository, await listFiles(repository));
  if (scope === "staged") return diff(repository, "--cached");
  // Before the first commit, every line is new.
  if (!(await git(repository, "rev-list", "--max-count=1", "--ignore-missing", "HEAD")))
    return addedLines(repository, "all");
  const untracked = await git(repository, "ls-files", "-z", "--others", "--exclude-standard");
  return [...(await diff(repository, "HEAD")), ...linesOf(repository, untracked.split("\0").filter(Boolean))];
}

const linesOf = (repository: Repository, files: string[]): Line[] =>
  files.flatMap((file) => {
    const content = readText(repository, file);
    return content.includes("\0") ? [] : content.split("\n").map((text, index) => ({ file, line: index + 1, text }));
  });

// Added lines get a mark of their own, so that one beginning with "++" is not taken for a file's header.
const DIFF = ["diff", "--unified=0", "--no-color", "--no-ext-diff", "--no-prefix", "--output-indicator-new=>"];

async function diff(repository: Repository, against: string): Promise<Line[]> {
  const added: Line[] = [];
  let file = "";
  let line = 0;
  for (const row of (await git(repository, ...DIFF, against)).split("\n")) {
    if (row.startsWith("+++ ")) file = row.slice("+++ ".length).replace(/\t$/, "");
    else if (row.startsWith("@@")) line = Number(/\+(\d+)/.exec(row)?.[1]);
    else if (row.startsWith(">")) added.push({ file, line: line++, text: row.slice(1) });
  }
  return added;
}
