import { reviseText } from "@sincerely/ai/drafting";
import { readDocumentText } from "@sincerely/documents/files";
import { APPLICATION_OPTIONS, readApplication, WRITER_OPTION, writerOf } from "../options/draft-options";
import { type ExitCode, parseArguments } from "../terminal/command";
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

  return forEachFile(positionals, {
    json: values.json,
    async read(bytes) {
      const { failure, ...revised } = await reviseText(writer, request, await readDocumentText(bytes), {
        ask: values.ask,
      });
      if (failure) throw failure;
      return revised;
    },
    // Only the text goes to standard output, so that it can be piped on.
    describe({ text, patches, problems, notices }) {
      const changes = patches.map(({ quote, replacement, reasons }) =>
        [`"${quote.trim()}"`, replacement ? `→ "${replacement}"` : "→ removed", ...reasons].join("\n    "),
      );
      warn(`${paragraphs(section("Changed", changes), ...notices, describeProblems(text, problems))}\n`);
      return text;
    },
  });
}
