import { checkText } from "@sincerely/ai/drafting";
import { readDocumentText } from "@sincerely/documents/files";
import { EXIT, type ExitCode, parseArguments } from "../command";
import { describeProblems } from "../describe-problems";
import { APPLICATION_OPTIONS, readApplication } from "../draft-options";
import { forEachFile, JSON_OPTION } from "../each-file";
import { paragraphs } from "../layout";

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
