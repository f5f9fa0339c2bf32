import { z } from "zod";
import type { GateProblem } from "../problem";
import type { Repository } from "../repository";
import { crashOf, readReport, runTool } from "../run-program";

const reportSchema = z.object({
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
  const problems = readReport("biome", ran, reportSchema).diagnostics.flatMap((diagnostic): GateProblem[] => {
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
