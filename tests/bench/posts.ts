import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { classifyMessage, parseJob } from "@sincerely/documents";

type Row = { measure: string; value: string; target: string; met: boolean };
type Bulletin = { title: string; company: string; text: string };
type Expected = { job: Record<"company" | "role" | "recipient", string | null>; neverMention: string[] };

const allRight = (measure: string, results: boolean[]): Row => ({
  measure,
  value: `${results.filter(Boolean).length} of ${results.length}`,
  target: "all",
  met: results.length > 0 && results.every(Boolean),
});

/** A bulletin labelled with its letterhead has no usable label. Its role must be a line of its own further down. */
function isItsRole({ title, text }: Bulletin, role: string | null): boolean {
  const found = role?.toUpperCase();
  if (!title.startsWith("DEPARTMENT OF")) return found === title;
  return found !== title && text.split("\n").some((line) => line.trim() === found);
}

const lettersOf = (text: string) => text.toLowerCase().replace(/[^a-z]/g, "");

/** Whether the first requirement read is what stands first under the bulletin's own heading. */
function opensWithRequirement(text: string, [first]: string[]): boolean {
  const below = /^\s*(?:MINIMUM )?REQUIREMENT.*\n\s*(?:\d\.)?([\s\S]+)/m.exec(text)?.[1] ?? "";
  return first !== undefined && lettersOf(below).startsWith(lettersOf(first.split("; OR ")[0] ?? ""));
}

async function readsCase(folder: string): Promise<boolean> {
  const job = parseJob(await readFile(join(folder, "job.txt"), "utf8"));
  const expected: Expected = JSON.parse(await readFile(join(folder, "expected.json"), "utf8"));
  const fieldsMatch = (["company", "role", "recipient"] as const).every((field) => job[field] === expected.job[field]);
  return fieldsMatch && !expected.neverMention.some((phrase) => job.text.includes(phrase));
}

export async function run(sharedDir: string): Promise<Row[]> {
  const rows = (await readFile(join(sharedDir, "data/jobs.jsonl"), "utf8")).trim().split("\n");
  const posts = rows.map((row): Bulletin => JSON.parse(row)).map((post) => ({ ...post, job: parseJob(post.text) }));
  const entries = await readdir(join(sharedDir, "cases"), { withFileTypes: true });
  const cases = entries.filter((entry) => entry.isDirectory()).map(({ name }) => join(sharedDir, "cases", name));
  return [
    allRight("Case posts: company, role and recipient, with nothing stray", await Promise.all(cases.map(readsCase))),
    allRight(
      "Real posts: role (one label is a department, and is set aside)",
      posts.map((post) => isItsRole(post, post.job.role)),
    ),
    allRight(
      "Real posts: company",
      posts.map(({ company, job }) => job.company === company),
    ),
    allRight(
      "Real posts: first requirement",
      posts.map(({ text, job }) => opensWithRequirement(text, job.requirements)),
    ),
    allRight(
      "Real posts: taken for a post in the chat",
      posts.map(({ text }) => classifyMessage(text) === "job-post"),
    ),
  ];
}
