import { type CheckedDraft, isAfterContact, writeDraft } from "@sincerely/ai/drafting";
import { exportWritten } from "@sincerely/ai/exporting";
import { EXIT, type ExitCode, parseArguments, usageError } from "../command";
import { APPLICATION_OPTIONS, parseKind, readApplication } from "../draft-options";
import { JSON_OPTION } from "../each-file";
import { paragraphs, section } from "../layout";
import { OUT_OPTIONS, parseOut, writeOut } from "../out-file";
import { print, printJson, warn } from "../output";
import { withTracing } from "../with-tracing";
import { WRITER_OPTION, writerOf } from "../writer-option";

const options = {
  ...JSON_OPTION,
  ...APPLICATION_OPTIONS,
  ...OUT_OPTIONS,
  ...WRITER_OPTION,
  kind: { type: "string", default: "cover-letter" },
  question: { type: "string" },
  who: { type: "string" },
  when: { type: "string" },
  note: { type: "string", multiple: true },
} as const;

export const run = withTracing(draftCommand);

async function draftCommand(args: string[]): Promise<ExitCode> {
  const { values } = parseArguments({ args, options });
  const kind = parseKind(values.kind);
  const out = parseOut(values, [values.resume, values.job]);
  const { question } = values;
  if ((kind === "answer") !== Boolean(question)) throw usageError("--kind answer and --question go together.");
  const note = values.note?.join(" ");
  const answers =
    kind === "answer"
      ? { form: [{ question: question ?? "", reply: note ?? "" }] }
      : { [isAfterContact(kind) ? "discussed" : "why"]: note };
  const request = {
    kind,
    question,
    answers: { ...answers, who: values.who, when: values.when },
    ...(await readApplication(values)),
  };
  const draft = await writeDraft(await writerOf(values), request);

  if (values.json) printJson(draft);
  else {
    print(paragraphs(draft.subject ? `Subject: ${draft.subject}` : "", draft.text));
    warn(`\n${describeRemarks(draft)}`);
  }
  // After printing, so that a file that cannot be made does not cost the draft.
  if (out) {
    await writeOut(out.path, (await exportWritten(draft, request, out)).bytes);
    if (!values.json) warn(`\nSaved as ${out.path}`);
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
