import { type Job, normalizeText } from "@sincerely/core";
import { parseJob } from "../job/parse-job";
import { assertLength } from "../lines/limits";
import type { Line } from "../lines/line";
import type { Posting } from "./html/job-posting";
import { type Content, openFile } from "./open-file";
import { textOf } from "./read-file";

/** Reads a job post from a file. What a saved page states in its `JobPosting` data is taken as sure. */
export async function readJobFile(bytes: Uint8Array): Promise<Job> {
  const { text, posting } = await readPost(bytes);
  if (!posting) return parseJob(text);
  const { doubtful: unsure = [], candidates = {}, ...job } = parseJob(text);
  const { role = job.role, company = job.company, deadline = job.deadline, reference = job.reference } = posting;
  const doubtful = unsure.filter((name) => !posting[name]);
  const open = Object.entries(candidates).filter(([name]) => doubtful.some((other) => other === name));
  return {
    ...job,
    role,
    company,
    deadline,
    reference,
    doubtful,
    ...(open.length > 0 && { candidates: Object.fromEntries(open) }),
  };
}

/** The post in a file as text to paste. What a saved page states in its `JobPosting` data comes first, labelled. */
export const readJobText = async (bytes: Uint8Array): Promise<string> => (await readPost(bytes)).text;

/** Headings are kept as Markdown has them, since they tell a post's title and its parts. */
const markHeading = ({ level }: Line) => (level ? `${"#".repeat(Math.min(level, 6))} ` : "");

async function readPost(bytes: Uint8Array): Promise<{ text: string; posting?: Posting }> {
  const content = await openFile(bytes);
  const posting = "html" in content ? await readPosting(content.html) : undefined;
  if (!posting) return { text: await textOf(content, markHeading) };
  const { role, company, deadline, reference, description } = posting;
  const fields = Object.entries({
    "Job title": role,
    Company: company,
    "Closing date": deadline,
    Reference: reference,
  });
  const head = fields.flatMap(([label, value]) => (value ? `${label}: ${value}` : [])).join("\n");
  const text = `${head}\n\n${await textOf(toContent(description) ?? content, markHeading)}`.trim();
  assertLength(text.length);
  return { text, posting };
}

async function readPosting(html: string): Promise<Posting | undefined> {
  const [{ parsePage }, { findPosting }] = await Promise.all([
    import("./html/parse-page"),
    import("./html/job-posting"),
  ]);
  return findPosting(parsePage(html));
}

function toContent(description: string): Content | undefined {
  if (!/\p{L}/u.test(description.replace(/<[^<>]*>|&\w+;/g, ""))) return undefined;
  return /<\/[a-z]|<(?:br|p|li)\b/i.test(description) ? { html: description } : { text: normalizeText(description) };
}
