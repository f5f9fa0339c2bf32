import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { readResumeFile } from "@sincerely/documents/files";
import { scorePosts, scoreResumes } from "../quality/reading";
import { rowsOf } from "./scores";

const MOST_MS = 300;

/** Scores the readers on `resumes/` and `posts/`, each of which holds files and an `expected.json`. */
export async function run(folder: string) {
  const [resumes, posts] = [join(folder, "resumes"), join(folder, "posts")];
  return [
    ...(existsSync(resumes) ? [...(await time(resumes)), ...rowsOf(await scoreResumes(resumes))] : []),
    ...(existsSync(posts) ? rowsOf(await scorePosts(posts)) : []),
  ];
}

async function time(folder: string) {
  const times: number[] = [];
  for (const file of readdirSync(folder).filter((name) => name.endsWith(".pdf"))) {
    const bytes = readFileSync(join(folder, file));
    const start = performance.now();
    await readResumeFile(bytes);
    times.push(Math.round(performance.now() - start));
  }
  const [first = 0, ...rest] = times;
  const slowest = Math.max(...rest);
  return [
    { measure: "The first PDF, with loading PDF.js and the models", value: `${first} ms`, target: "(none)", met: true },
    { measure: "The slowest other PDF", value: `${slowest} ms`, target: `under ${MOST_MS} ms`, met: slowest < MOST_MS },
  ];
}
