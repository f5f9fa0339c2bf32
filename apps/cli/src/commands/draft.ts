import { type CheckedDraft, chooseWriter, writeDraft } from "@sincerely/ai/drafting";
import { readModelConfig } from "@sincerely/config";
import { EXIT, type ExitCode, parseArguments } from "../command";
import { APPLICATION_OPTIONS, parseKind, readApplication } from "../draft-options";
import { JSON_OPTION } from "../each-file";
import { paragraphs, section } from "../layout";
import { print, printJson, warn } from "../output";

const options = {
  ...JSON_OPTION,
  ...APPLICATION_OPTIONS,
  kind: { type: "string", default: "cover-letter" },
  note: { type: "string", multiple: true },
} as const;

export async function run(args: string[]): Promise<ExitCode> {
  const { values } = parseArguments({ args, options });
  const request = {
    kind: parseKind(values.kind),
    notes: values.note?.map((text, index) => ({ id: String(index + 1), text })),
    ...(await readApplication(values)),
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
