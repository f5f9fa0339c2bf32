import { z } from "zod";
import type { GateProblem } from "../problem";
import type { Repository } from "../repository";
import { crashOf, readReport, runTool } from "../run-program";

const findingSchema = z.object({ name: z.string(), line: z.number().default(1) });
const findingsSchema = z.array(z.union([findingSchema, z.array(findingSchema)]));
const reportSchema = z.object({ issues: z.array(z.object({ file: z.string() }).catchall(findingsSchema)) });

const WORDING: Record<string, string> = {
  files: "Nothing uses the file",
  exports: "Nothing imports",
  types: "Nothing imports the type",
  dependencies: "Nothing uses the dependency",
  devDependencies: "Nothing uses the dependency",
  unlisted: "package.json does not list",
  unresolved: "Nothing is found at",
  duplicates: "One thing is exported twice, as",
};

export async function checkDeadCode({ root }: Repository): Promise<GateProblem[]> {
  const ran = await runTool("knip", ["--reporter", "json", "--no-progress"], root);
  const problems = readReport("knip", ran, reportSchema).issues.flatMap(({ file, ...byRule }) =>
    Object.entries(byRule).flatMap(([rule, findings]) =>
      findings.flat().map(({ name, line }): GateProblem => {
        const message = `${WORDING[rule] ?? `Unused or unknown (${rule}):`} ${name}.`;
        return { check: "dead-code", rule, severity: "error", file, line, message };
      }),
    ),
  );
  if (ran.code !== 0 && problems.length === 0) throw crashOf("knip", ran);
  return problems;
}
