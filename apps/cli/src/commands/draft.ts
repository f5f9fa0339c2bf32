import { type CheckedDraft, chooseWriter, writeDraft } from "@sincerely/ai/drafting";
import { readModelConfig } from "@sincerely/config";
import { parseJob } from "@sincerely/documents";
import { readDocumentText, readResumeFile } from "@sincerely/documents/files";
import { EXIT, type ExitCode, parseArguments, usageError } from "../command";
import { parseKind, parseLimit, parseStyle } from "../draft-options";
import { JSON_OPTION } from "../each-file";
import { readNamed, requireOneStandardInput } from "../input";
import { paragraphs, section } from "../layout";
import { print, printJson, warn } from "../output";

const options = {
  ...JSON_OPTION,
  resume: { type: "string" },
  job: { type: "string" },
  kind: { type: "string", default: "cover-letter" },
  style: { type: "string" },
  limit: { type: "string" },
  note: { type: "string", multiple: true },
} as const;

export async function run(args: string[]): Promise<ExitCode> {
  const { values } = parseArguments({ args, options });
  if (!values.resume || !values.job) throw usageError("Both --resume and --job are needed.");
  requireOneStandardInput([values.resume, values.job, values.style]);

  const request = {
    kind: parseKind(values.kind),
    limit: values.limit === undefined ? null : parseLimit(values.limit),
    notes: values.note?.map((text, index) => ({ id: String(index + 1), text })),
    resume: await readNamed(values.resume, readResumeFile),
    job: await readNamed(values.job, async (bytes) => parseJob(await readDocumentText(bytes))),
    style: values.style === undefined ? null : await readNamed(values.style, parseStyle),
  };
  const draft = await writeDraft(await chooseWriter(readModelConfig()), request);

  if (values.json) printJson(draft);
  else {
    print(paragraphs(draft.subject ? `Subject: ${draft.subject}` : "", draft.text));
    warn(`\n${describeRemarks(draft)}`);
  }
  return EXIT.done;
}

const describeRemarks = ({ writer, notices, problems }: CheckedDraft): string =>
  paragraphs(
    `Writer: ${writer}`,
    ...notices,
    section(
      "Check before sending",
      problems.map(({ quote, message }) => (quote ? `"${quote}": ${message}` : message)),
    ),
  );
