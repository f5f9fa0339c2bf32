import { z } from "zod";
import type { GateProblem } from "../problem";
import type { Repository } from "../repository";
import { crashOf, readReport, runTool } from "../run-program";

const DIAGNOSTIC = /^(?<file>\S.*?)\((?<line>\d+),\d+\): (?<severity>error|warning) (?<rule>TS\d+): (?<message>.*)$/gm;

export async function checkTypes({ root, config }: Repository): Promise<GateProblem[]> {
  // By their text: a file that two projects share is reported by both.
  const problems = new Map<string, GateProblem>();
  for (const project of config.tsconfigs) {
    const ran = await runTool("tsc", ["--project", project, "--noEmit", "--pretty", "false"], root);
    const diagnostics = [...ran.stdout.matchAll(DIAGNOSTIC)];
    if (ran.code !== 0 && diagnostics.length === 0) throw crashOf("tsc", ran);
    for (const { 0: text, groups = {} } of diagnostics) {
      const { file = "", line, rule = "", message = "" } = groups;
      const severity = groups.severity === "warning" ? "warning" : "error";
      problems.set(text, { check: "types", rule, severity, file, line: Number(line), message });
    }
  }
  return [...problems.values()];
}

const lintReportSchema = z.object({
  diagnostics: z.array(
    z.object({
      severity: z.string(),
      message: z.string(),
      category: z.string().default("lint"),
      location: z
        .object({ path: z.string(), start: z.object({ line: z.number() }) })
        .partial()
        .default({}),
    }),
  ),
});

const SEVERITIES: Record<string, GateProblem["severity"]> = { fatal: "error", error: "error", warning: "warning" };

export async function checkLint({ root }: Repository): Promise<GateProblem[]> {
  const ran = await runTool("biome", ["check", "--reporter=json", "--max-diagnostics=none"], root);
  const problems = readReport("biome", ran, lintReportSchema).diagnostics.flatMap((diagnostic): GateProblem[] => {
    const severity = SEVERITIES[diagnostic.severity];
    const { category: rule, location } = diagnostic;
    const message = rule === "format" ? "This file is not formatted." : diagnostic.message;
    const file = location.path?.replaceAll("\\", "/") ?? "biome.json";
    return severity ? [{ check: "lint", rule, severity, file, line: location.start?.line || 1, message }] : [];
  });
  if (ran.code !== 0 && problems.length === 0) throw crashOf("biome", ran);
  return problems;
}

/** Biome's safe fixes. Whether they helped is for the next check to say. */
export async function applySafeFixes({ root }: Repository): Promise<void> {
  await runTool("biome", ["check", "--write"], root);
}

const findingSchema = z.object({ name: z.string(), line: z.number().default(1) });
const findingsSchema = z.array(z.union([findingSchema, z.array(findingSchema)]));
const deadCodeReportSchema = z.object({ issues: z.array(z.object({ file: z.string() }).catchall(findingsSchema)) });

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
  const problems = readReport("knip", ran, deadCodeReportSchema).issues.flatMap(({ file, ...byRule }) =>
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
