import { checkText } from "@sincerely/ai/drafting";
import { readModelConfig } from "@sincerely/config";
import { isUserError } from "@sincerely/core";
import { readDocumentText } from "@sincerely/documents/files";
import { APPLICATION_OPTIONS, readApplication, WRITER_OPTION } from "../options/draft-options";
import { findReaders } from "../options/find-readers";
import { EXIT, type ExitCode, parseArguments } from "../terminal/command";
import { describeMeaning } from "../terminal/describe-meaning";
import { describeProblems } from "../terminal/describe-problems";
import { forEachFile, JSON_OPTION } from "../terminal/each-file";
import { paragraphs } from "../terminal/layout";
import { warn } from "../terminal/output";

export async function run(args: string[]): Promise<ExitCode> {
  const options = { ...JSON_OPTION, ...APPLICATION_OPTIONS, ...WRITER_OPTION };
  const { values, positionals } = parseArguments({ args, options, allowPositionals: true });
  const settled = { ...values, "built-in": values["built-in"] || !hasSoundModelSettings() };
  const application = await readApplication(settled, positionals);
  const readers = await findReaders(settled);

  let foundError = false;
  const exitCode = await forEachFile(positionals, {
    json: values.json,
    async read(bytes) {
      const text = await readDocumentText(bytes);
      const { problems, notices, meaning } = await checkText(text, application, { readers });
      foundError ||= problems.some(({ severity }) => severity === "error");
      return { problems, notices, text, meaning };
    },
    describe: ({ text, problems, notices, meaning }) =>
      paragraphs(describeProblems(text, problems), ...notices, describeMeaning({ meaning }, readers)),
  });
  return exitCode === EXIT.done && foundError ? EXIT.foundError : exitCode;
}

/** A check needs no model, so a fault in its settings is only reported. */
function hasSoundModelSettings(): boolean {
  try {
    readModelConfig();
    return true;
  } catch (error) {
    if (!isUserError(error)) throw error;
    warn(`No connected model judged the claims, because its settings cannot be used:\n${error.message}`);
    return false;
  }
}
