import type { GateProblem } from "../problem";
import { listFiles, type Repository, readText } from "../repository";
import { addedLines } from "./added-lines";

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
