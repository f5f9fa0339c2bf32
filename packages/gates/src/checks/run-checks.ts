import { checkCycles } from "../cycles/check-cycles";
import { checkOrphans } from "../orphans/check-orphans";
import type { CheckName, GateProblem } from "../problem";
import { CONFIG_FILE, type Repository } from "../repository";
import { checkMarkers, checkNames, type Scope } from "./line-checks";
import { checkDeadCode, checkLint, checkTypes } from "./tool-checks";

const CHECKS: Record<CheckName, (repository: Repository, scope: Scope) => Promise<GateProblem[]>> = {
  markers: checkMarkers,
  types: checkTypes,
  lint: checkLint,
  orphans: checkOrphans,
  "dead-code": checkDeadCode,
  cycles: checkCycles,
  names: checkNames,
};

/** The checks behind each command. */
export const SUITES = {
  verify: ["types", "lint"],
  "audit:ui": ["orphans", "dead-code"],
  "audit:cycles": ["cycles"],
  gate: Object.keys(CHECKS) as CheckName[],
} satisfies Record<string, CheckName[]>;

export const CRASH = "crash";

/** Errors come first. A check that crashes yields an error of its own, so it can never pass. */
export async function runChecks(repository: Repository, names: CheckName[], scope: Scope): Promise<GateProblem[]> {
  const run = (check: CheckName) =>
    CHECKS[check](repository, scope).catch((error: unknown): GateProblem[] => {
      const message = `The ${check} check crashed: ${error instanceof Error ? error.message : error}`;
      return [{ check, rule: CRASH, severity: "error", file: CONFIG_FILE, line: 1, message }];
    });
  const problems = (await Promise.all(names.map(run))).flat();
  return problems.sort((a, b) => a.severity.localeCompare(b.severity));
}
