import { candidatesFor, type Job, type JobName, unsettledNames } from "@sincerely/core";
import type { Model } from "@sincerely/models";
import { z } from "zod";
import { askAboutSource, quotedFrom } from "./ask-about-source";

const TASK = `The source is a job post, and the reading lists guesses that may be wrong.
role: the job's title alone. company: the name of the employer, not of a job board, an agency or a town.`;

const schema = z.object({ role: z.string().nullable(), company: z.string().nullable() });

/** Those of a job's doubtful or missing names that a model finds in the post. */
export async function rereadJob(
  model: Model,
  job: Job,
  signal?: AbortSignal,
): Promise<Partial<Record<JobName, string>>> {
  const unsettled = unsettledNames(job);
  if (unsettled.length === 0) return {};
  const reading = { role: candidatesFor(job, "role"), company: candidatesFor(job, "company") };
  const ask = { task: TASK, schema, source: job.text, reading, maxOutputTokens: 300, signal };
  const reply = await askAboutSource(model, ask);

  const found: Partial<Record<JobName, string>> = {};
  for (const name of unsettled) {
    // A candidate may come from the page around the post.
    const value = quotedFrom([job.text, ...reading[name]].join("\n"), reply?.[name]);
    if (!value) continue;
    const other = name === "role" ? "company" : "role";
    const isTaken = value === (unsettled.includes(other) ? reply?.[other] : job[other]);
    // "Our client" stands in many a post.
    const isDescription = name === "company" && /(?:^| )\p{Ll}+$/u.test(value) && !reading.company.includes(value);
    if (!isTaken && !isDescription) found[name] = value;
  }
  return found;
}
