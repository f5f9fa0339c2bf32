import type { GateProblem } from "../problem";
import type { Repository } from "../repository";
import { crashOf, runTool } from "../run-program";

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
