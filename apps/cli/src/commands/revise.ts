import { readAndRevise } from "@sincerely/ai/drafting";
import { readDocumentText } from "@sincerely/documents/files";
import { APPLICATION_OPTIONS, readApplication, WRITER_OPTION, writerOf } from "../options/draft-options";
import { findReaders } from "../options/find-readers";
import { type ExitCode, parseArguments } from "../terminal/command";
import { describeMeaning } from "../terminal/describe-meaning";
import { describeProblems } from "../terminal/describe-problems";
import { forEachFile, JSON_OPTION } from "../terminal/each-file";
import { paragraphs, section } from "../terminal/layout";
import { warn } from "../terminal/output";
import { withTracing } from "./with-tracing";

export const run = withTracing(reviseCommand);

async function reviseCommand(args: string[]): Promise<ExitCode> {
  const options = { ...JSON_OPTION, ...APPLICATION_OPTIONS, ...WRITER_OPTION, ask: { type: "string" } } as const;
  const { values, positionals } = parseArguments({ args, options, allowPositionals: true });
  const request = { kind: "cover-letter", ...(await readApplication(values, positionals)) } as const;
  const writer = await writerOf(values);
  const readers = await findReaders(values);

  return forEachFile(positionals, {
    json: values.json,
    async read(bytes) {
      const text = await readDocumentText(bytes);
      const order = { ask: values.ask, readers };
      const { failure, verdicts: _verdicts, ...revised } = await readAndRevise(writer, request, text, order);
      if (failure) throw failure;
      return revised;
    },
    // Only the text goes to standard output, so that it can be piped on.
    describe({ text, patches, problems, notices, meaning }) {
      const changes = patches.map(({ quote, replacement, reasons }) =>
        [`"${quote.trim()}"`, replacement ? `→ "${replacement}"` : "→ removed", ...reasons].join("\n    "),
      );
      const remarks = [...notices, describeProblems(text, problems), describeMeaning({ meaning }, readers)];
      warn(`${paragraphs(section("Changed", changes), ...remarks)}\n`);
      return text;
    },
  });
}
