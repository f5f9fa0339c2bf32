import { requireDraftLength } from "@sincerely/ai/drafting";
import { DIALECTS } from "@sincerely/core";
import { readDocumentText } from "@sincerely/documents/files";
import { languageOf } from "@sincerely/proofread";
import { proofreaderFor } from "@sincerely/proofread/server";
import { readSources, SOURCE_OPTIONS } from "../options/source-options";
import { type ExitCode, parseArguments, usageError } from "../terminal/command";
import { describeProblems } from "../terminal/describe-problems";
import { forEachFile, JSON_OPTION } from "../terminal/each-file";
import { requireOneStandardInput } from "../terminal/input";
import { paragraphs } from "../terminal/layout";
import { warn } from "../terminal/output";

const options = {
  ...JSON_OPTION,
  ...SOURCE_OPTIONS,
  fix: { type: "boolean", default: false },
  dialect: { type: "string" },
} as const;

export async function run(args: string[]): Promise<ExitCode> {
  const { values, positionals } = parseArguments({ args, options, allowPositionals: true });
  const dialect = DIALECTS.find((known) => known === values.dialect);
  if (values.dialect !== undefined && !dialect) throw usageError(`--dialect must be one of: ${DIALECTS.join(", ")}.`);
  requireOneStandardInput([values.resume, values.job, ...positionals]);
  const sources = await readSources(values);

  let given = "";
  return forEachFile(positionals, {
    json: values.json,
    async read(bytes) {
      given = await readDocumentText(bytes);
      requireDraftLength(given);
      const language = languageOf({ ...sources, dialect }, given);
      return { ...(await proofreaderFor(language)(given, { fix: values.fix })), dialect: language.dialect };
    },
    // With --fix, only the corrected text goes to standard output, so that it can be piped on.
    describe({ text, problems, fixes, notices }) {
      const changed = fixes.map(({ quote, replacement }) => `Changed “${quote}” to “${replacement}”.`).join("\n");
      const found = paragraphs(describeProblems(given, problems), changed, ...notices);
      if (values.fix) warn(`${found}\n`);
      return values.fix ? text : found;
    },
  });
}
