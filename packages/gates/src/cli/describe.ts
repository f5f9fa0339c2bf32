import { FIX_ATTEMPTS, type FixEvent, type FixReport } from "../fix/fix-loops";
import type { CheckName, GateProblem } from "../problem";

const LOOP_FOR: Partial<Record<CheckName, string>> = {
  types: "verify and fix",
  lint: "verify and fix",
  orphans: "UI fix",
  "dead-code": "UI fix",
  cycles: "cycle fix",
};

const count = (amount: number) => `${amount} problem${amount === 1 ? "" : "s"}`;

const describeProblem = ({ file, line, severity, check, rule, message }: GateProblem): string =>
  `${file}:${line}  ${severity}  ${message} [${check}: ${rule}]`;

export function describeChecks(command: string, problems: GateProblem[]): string {
  if (problems.length === 0) return `${command}: passed`;
  const loops = new Set(problems.flatMap(({ check }) => LOOP_FOR[check] ?? []));
  const byHand = new Set(problems.map(({ check }) => check).filter((check) => !LOOP_FOR[check]));
  return [
    ...problems.map(describeProblem),
    "",
    `${command}: blocked by ${count(problems.length)}.`,
    ...[...loops].map((loop) => `Run the ${loop} loop: pnpm gate --fix`),
    ...[...byHand].map((check) => `No loop fixes ${check}: edit those lines, then run pnpm gate again.`),
  ].join("\n");
}

export function describeEvent(event: FixEvent): string {
  if (event.type === "verification_passed") return event.type;
  const place = `[${event.loop} ${event.iteration}/${event.maxIterations}]`;
  if (event.type === "ended") return `${place} ${event.status}`;
  return `${place} ${event.type === "fixing" ? "fixing" : "found"} ${count(event.problems)}`;
}

export function describeFixes(report: FixReport): string {
  const tried = report.tried.map(({ loop, iteration, fixer }) => `  ${loop}, iteration ${iteration}: ${fixer}`);
  const listed = (fixed: boolean) =>
    report.problems.filter((problem) => problem.fixed === fixed).map((problem) => `  ${describeProblem(problem)}`);
  const section = (title: string, lines: string[]) => (lines.length > 0 ? [[title, ...lines].join("\n")] : []);
  return [
    ...section("Fixed:", listed(true)),
    ...section("Not fixed:", listed(false)),
    ...section(
      "Tried:",
      report.ok || tried.length > 0 ? tried : ["  nothing: no built-in fixer applies. Name one with --fixer."],
    ),
    ...report.loops.flatMap(({ loop, error }) => (error ? [`The ${loop} loop crashed. ${error}`] : [])),
    ...(isStuck(report, "cycles")
      ? [
          "Rewriting imports did not break these cycles. The design must change: move what both sides need into a file or package below them.",
        ]
      : []),
    closingTable(report),
  ].join("\n\n");
}

export const isStuck = ({ problems }: FixReport, ...checks: CheckName[]): boolean =>
  problems.some(({ check, fixed }) => !fixed && checks.includes(check));

function closingTable({ loops, attempts }: FixReport): string {
  const rows = [
    ["Loop", "Iteration", "Maximum", "Status", "Attempts"],
    ...loops.map((row) => [row.loop, row.iterations, row.maxIterations, row.status, row.attempts].map(String)),
  ];
  const width = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const lines = rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(width(column)))
      .join("  ")
      .trimEnd(),
  );
  return [...lines, `Total attempts: ${attempts} of ${FIX_ATTEMPTS}`].join("\n");
}
