import { candidatesFor, type Job } from "@sincerely/core";
import { readJobFile } from "@sincerely/documents/files";
import { type ExitCode, parseArguments } from "../terminal/command";
import { forEachFile, JSON_OPTION } from "../terminal/each-file";
import { columns, paragraphs, section } from "../terminal/layout";

export function run(args: string[]): Promise<ExitCode> {
  const { values, positionals } = parseArguments({ args, options: JSON_OPTION, allowPositionals: true });
  return forEachFile(positionals, {
    json: values.json,
    read: readJobFile,
    describe,
  });
}

const doubtsIn = (job: Job): string[] =>
  (job.doubtful ?? []).map((name) => {
    const candidates = candidatesFor(job, name).map((candidate) => `"${candidate}"`);
    return `The ${name}: ${candidates.join(" or ") || "none found"}`;
  });

export const describe = (job: Job): string =>
  paragraphs(
    columns({
      Role: job.role,
      Company: job.company,
      Recipient: job.recipient,
      Reference: job.reference,
      Deadline: job.deadline,
      Language: job.language,
    }),
    section("Not sure of", doubtsIn(job)),
    section("Requirements", job.requirements),
    section("Duties", job.duties),
    section("Lines aimed at automated writers (ignored)", job.bait),
  );
