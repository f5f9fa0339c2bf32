import type { GateProblem } from "../problem";
import { git, isSource, listFiles, type Repository, readText } from "../repository";

type Line = { file: string; line: number; text: string };

/** `changed`: all that differs from the last commit. `staged`: what is about to be committed. `all`: the whole tree. */
export type Scope = "changed" | "staged" | "all";

async function addedLines(repository: Repository, scope: Scope): Promise<Line[]> {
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

// Bracketed so that this file does not match itself. Markdown may name the markers, to explain the rule.
const MARKERS = [
  {
    rule: "unfinished",
    pattern: /\b(?:TO[D]O|FIX[M]E)\b/,
    appliesTo: (file: string) => !file.endsWith(".md"),
    message: "A marker of unfinished work. Finish it, or file it and take the marker out.",
  },
  {
    rule: "debug-output",
    pattern: /\bconsole\s*\??\.\s*lo[g]\b/,
    appliesTo: isSource,
    message: "Debug output. Remove it, or write to the log or to standard output on purpose.",
  },
];

export async function checkMarkers(repository: Repository, scope: Scope): Promise<GateProblem[]> {
  return (await addedLines(repository, scope)).flatMap(({ file, line, text }) =>
    MARKERS.filter(({ pattern, appliesTo }) => appliesTo(file) && pattern.test(text)).map(
      ({ rule, message }): GateProblem => ({ check: "markers", rule, severity: "error", file, line, message }),
    ),
  );
}

/** Names of competing products, in any file's text or path. */
export async function checkNames(repository: Repository): Promise<GateProblem[]> {
  const list = repository.config.competitors;
  const names = readText(repository, list)
    .split("\n")
    .map((name) => name.trim())
    .filter((name) => name && !name.startsWith("#"));
  if (names.length === 0) throw new Error(`${list} lists no names, so this check could never fail.`);

  const forms = names.map((name) => name.replace(/[^\w ]/g, "\\$&").replaceAll(" ", "[ _-]?"));
  // Not inside a longer word or a base64 digest.
  const pattern = new RegExp(`(?<![a-z\\d+])(?:${forms.join("|")})(?![a-z\\d+])`, "i");
  const paths = (await listFiles(repository)).map((file) => ({ file, line: 1, text: file }));
  return [...paths, ...(await addedLines(repository, "all"))].flatMap(({ file, line, text }): GateProblem[] => {
    const name = file !== list && pattern.exec(text)?.[0];
    const message = `"${name}" is a competing product. Say it without the name.`;
    return name ? [{ check: "names", rule: "competitor", severity: "error", file, line, message }] : [];
  });
}
