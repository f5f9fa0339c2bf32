import { parseArgs } from "node:util";
import { runChecks, SUITES } from "../checks/run-checks";
import { applySafeFixes } from "../checks/tool-checks";
import { bypassBarrels } from "../cycles/bypass-barrels";
import { outsideFixer } from "../fix/outside-fixer";
import type { CheckName } from "../problem";
import { openRepository } from "../repository";
import { describeChecks } from "./describe";
import { fixWithUser } from "./fix-with-user";
import { installHook } from "./install-hook";
import type { Terminal } from "./terminal";

const USAGE = `Usage: pnpm verify | audit:ui | audit:cycles [--json]
       pnpm gate [--staged | --all] [--json]
       pnpm gate --fix [--fixer "COMMAND"] [--fixer-timeout SECONDS] [--json]
       pnpm gate --install-hook`;

const OPTIONS = {
  json: { type: "boolean" },
  staged: { type: "boolean" },
  all: { type: "boolean" },
  fix: { type: "boolean" },
  fixer: { type: "string" },
  "fixer-timeout": { type: "string", default: "300" },
  "install-hook": { type: "boolean" },
  help: { type: "boolean" },
} as const;

const isCommand = (name: string | undefined): name is keyof typeof SUITES => name !== undefined && name in SUITES;

/** Gives the exit code: 0 clean, 1 blocked, 2 bad usage or settings. */
export async function runCommand(args: string[], folder: string, terminal: Terminal): Promise<number> {
  try {
    return (await passes(args, folder, terminal)) ? 0 : 1;
  } catch (error) {
    terminal.tell(`${error instanceof Error ? error.message : error}\n\n${USAGE}`);
    return 2;
  }
}

async function passes(args: string[], folder: string, terminal: Terminal): Promise<boolean> {
  // pnpm passes a `--` on, where npm takes it away.
  const { values, positionals } = parseArgs({
    args: args.filter((arg) => arg !== "--"),
    options: OPTIONS,
    allowPositionals: true,
  });
  const [command, ...extra] = positionals;
  const timeoutSeconds = Number(values["fixer-timeout"]);
  if (!isCommand(command) || extra.length > 0) throw new Error(`Unknown command: ${positionals.join(" ")}`);
  if (values.fix && command !== "gate") throw new Error("--fix goes with gate.");
  if (values.fixer !== undefined && !values.fix) throw new Error("--fixer goes with --fix.");
  if (!(timeoutSeconds > 0 && timeoutSeconds <= 86_400))
    throw new Error("--fixer-timeout takes seconds, a day at most.");

  const repository = openRepository(folder);
  if (values.help || values["install-hook"]) {
    terminal.print(values.help ? USAGE : await installHook(repository));
    return true;
  }

  const scope = values.all ? "all" : values.staged ? "staged" : "changed";
  const check = (names: CheckName[]) => runChecks(repository, names, scope);
  if (!values.fix) {
    const problems = await check(SUITES[command]);
    const ok = problems.length === 0;
    terminal.print(values.json ? JSON.stringify({ ok, problems }) : describeChecks(command, problems));
    return ok;
  }

  const bench = {
    check,
    applySafeFixes: () => applySafeFixes(repository),
    // New imports need sorting and formatting.
    bypassBarrels: () => bypassBarrels(repository).then(() => applySafeFixes(repository)),
    fixer: values.fixer ? outsideFixer(repository, values.fixer, timeoutSeconds * 1000) : undefined,
  };
  const report = await fixWithUser(bench, terminal, values.json ? terminal.tell : terminal.print);
  if (values.json) terminal.print(JSON.stringify(report));
  return report.ok;
}
