import { checkText } from "@sincerely/ai/drafting";
import { readDocumentText } from "@sincerely/documents/files";
import { APPLICATION_OPTIONS, readApplication } from "../options/draft-options";
import { EXIT, type ExitCode, parseArguments } from "../terminal/command";
import { describeProblems } from "../terminal/describe-problems";
import { forEachFile, JSON_OPTION } from "../terminal/each-file";
import { paragraphs } from "../terminal/layout";

export async function run(args: string[]): Promise<ExitCode> {
  const options = { ...JSON_OPTION, ...APPLICATION_OPTIONS };
  const { values, positionals } = parseArguments({ args, options, allowPositionals: true });
  const application = await readApplication(values, positionals);

  let foundError = false;
  const exitCode = await forEachFile(positionals, {
    json: values.json,
    async read(bytes) {
      const text = await readDocumentText(bytes);
      const { problems, notices } = await checkText(text, application);
      foundError ||= problems.some(({ severity }) => severity === "error");
      return { problems, notices, text };
    },
    describe: ({ text, problems, notices }) => paragraphs(describeProblems(text, problems), ...notices),
  });
  return exitCode === EXIT.done && foundError ? EXIT.foundError : exitCode;
}
