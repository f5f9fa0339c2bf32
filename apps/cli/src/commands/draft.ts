import {
  buildBrief,
  type CheckedDraft,
  exportWritten,
  isAfterContact,
  type StatusItem,
  writeDraft,
} from "@sincerely/ai/drafting";
import { planFor } from "@sincerely/composer";
import type { Readers } from "@sincerely/core";
import { APPLICATION_OPTIONS, parseKind, readApplication, WRITER_OPTION, writerOf } from "../options/draft-options";
import { findReaders } from "../options/find-readers";
import { EXIT, type ExitCode, parseArguments, usageError } from "../terminal/command";
import { remedyFor } from "../terminal/describe-meaning";
import { JSON_OPTION } from "../terminal/each-file";
import { paragraphs, section } from "../terminal/layout";
import { OUT_OPTIONS, parseOut, writeOut } from "../terminal/out-file";
import { print, printJson, warn } from "../terminal/output";
import { withTracing } from "./with-tracing";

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
  story: { type: "string", multiple: true },
  gap: { type: "string" },
  reply: { type: "string", multiple: true },
  confirm: { type: "string", multiple: true },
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
  const { who, when, gap, confirm: confirmed } = values;
  const asked = {
    kind,
    question,
    answers: { ...answers, who, when, gap, story: values.story?.join(" "), plan: { confirmed } },
    ...(await readApplication(values)),
  };
  const request = values.reply ? withReplies(asked, values.reply) : asked;
  const readers = await findReaders(values);
  const draft = await writeDraft(await writerOf(values), request, { readers });

  if (values.json) printJson(draft);
  else {
    print(paragraphs(draft.subject ? `Subject: ${draft.subject}` : "", draft.text));
    warn(`\n${describeRemarks(draft, readers)}`);
  }
  // After printing, so that a file that cannot be made does not cost the draft.
  if (out) {
    await writeOut(out.path, (await exportWritten(draft, request, out)).bytes);
    if (!values.json) warn(`\nSaved as ${out.path}`);
  }
  return EXIT.done;
}

/** Each reply answers the next instruction of the post that is still open. */
function withReplies<Request extends Parameters<typeof buildBrief>[0]>(request: Request, replies: string[]): Request {
  if (request.kind !== "cover-letter") throw usageError("--reply is for a cover letter.");
  const waiting = planFor(buildBrief(request)).instructions.filter(({ reply }) => reply === null);
  if (replies.length > waiting.length) {
    throw usageError(`This post has ${waiting.length} open instruction(s) for --reply. Put other words in --note.`);
  }
  const form = replies.map((reply, index) => ({ question: waiting[index]?.quote ?? "", reply }));
  return { ...request, answers: { ...request.answers, form } };
}

/** The options that settle an item, where the web app has a field for it. */
const OPTIONS_FOR: Partial<Record<StatusItem["id"], string>> = {
  length: "--note and --story take your own words.",
  instructions: 'Answer each in turn with --reply TEXT, or pass with --reply "".',
  reading: "--confirm NAME says that a name is right as it stands.",
};

function describeRemarks({ writer, notices, problems, ready, status }: CheckedDraft, readers: Readers): string {
  const items = (wanted: StatusItem["state"]) =>
    status
      .filter(({ state }) => state === wanted)
      .map(({ id, message }) => {
        const options = (wanted === "open" || id === "length") && OPTIONS_FOR[id];
        const remedy = id === "meaning" && wanted === "unchecked" ? remedyFor(readers) : options;
        return remedy ? `${message}\n    ${remedy}` : message;
      });
  return paragraphs(
    `Writer: ${writer}`,
    ...notices,
    section(
      "Check before sending",
      problems.map(({ quote, message }) => (quote ? `"${quote}": ${message}` : message)),
    ),
    ready ? "Ready for you to read." : "Not ready yet.",
    section("Still open", items("open")),
    section("Checked", items("checked")),
    section("Not checked", items("unchecked")),
  );
}
