import { existsSync, readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { runProgram } from "./run-program";

export const CONFIG_FILE = "gates.json";

const configSchema = z.strictObject({
  tsconfigs: z.array(z.string()).min(1),
  /** The list of names that may stand nowhere else. */
  competitors: z.string(),
  /** The folder of the Next.js app. */
  web: z.string(),
  /** The function that returns the assistant's tools, by name. */
  tools: z.strictObject({ file: z.string(), factory: z.string() }),
  /** Functions that request the path they are given. */
  requesters: z.array(z.string()),
  /** Routes that no page calls, each with the reason. */
  exemptRoutes: z.record(z.string(), z.string().trim().min(10, "An exemption must state its reason.")),
  /** What each package may import, by folder name. `type:x` allows only x's types, and `*` any package. */
  imports: z.record(z.string(), z.array(z.string())),
});

export type Repository = { root: string; config: z.infer<typeof configSchema> };

export function openRepository(folder: string): Repository {
  const root = realpathSync(folder);
  const parsed = configSchema.safeParse(JSON.parse(readFileSync(join(root, CONFIG_FILE), "utf8")));
  if (!parsed.success) throw new Error(`${CONFIG_FILE} is not valid:\n${z.prettifyError(parsed.error)}`);
  return { root, config: parsed.data };
}

export async function git({ root }: Pick<Repository, "root">, ...args: string[]): Promise<string> {
  const { code, stdout, stderr } = await runProgram("git", ["-c", "core.quotePath=false", ...args], { cwd: root });
  if (code !== 0) throw new Error(`git ${args[0]} failed: ${stderr.trim()}`);
  return stdout;
}

/** Tracked files and new ones, as they are on disk. */
export async function listFiles(repository: Repository): Promise<string[]> {
  const listed = await git(repository, "ls-files", "-z", "--cached", "--others", "--exclude-standard");
  return [...new Set(listed.split("\0"))].filter((file) => file && existsSync(join(repository.root, file))).sort();
}

export const readText = ({ root }: Repository, file: string): string => readFileSync(join(root, file), "utf8");

export const isSource = (file: string): boolean => /\.[cm]?[jt]sx?$/.test(file);
export const isTest = (file: string): boolean => /\.(test|spec)\.\w+$|(^|\/)(testing|tests)\//.test(file);
