import { Budget, type LoopEvent, type LoopResult, type LoopStatus, problemsGone, runLoop } from "@sincerely/loops";
import { CRASH, SUITES } from "../checks/run-checks";
import { type CheckName, type GateProblem, identify } from "../problem";
import type { Fixer } from "./outside-fixer";

export const FIX_ATTEMPTS = 10;
const BOUNDS = { "verify and fix": 10, audit: 5, "UI fix": 3, "cycle fix": 3, "pre-commit": 1 } as const;
type LoopName = keyof typeof BOUNDS;

export type FixEvent = LoopEvent | { type: "verification_passed" };

/** All that the loops do to the world. */
export type Workbench = {
  check(names: CheckName[]): Promise<GateProblem[]>;
  applySafeFixes(): Promise<void>;
  bypassBarrels(): Promise<void>;
  fixer?: Fixer;
  /** How an orphan feature should reach users, as the user answered. */
  guidance?: string;
  onEvent(event: FixEvent): void;
};

type LoopSummary = Pick<LoopResult<void, GateProblem>, "iterations" | "maxIterations" | "attempts"> & {
  loop: LoopName;
  status: LoopStatus | "failed";
  error?: string;
};

export type FixReport = {
  ok: boolean;
  loops: LoopSummary[];
  attempts: number;
  tried: { loop: LoopName; iteration: number; fixer: string }[];
  /** `fixed` is decided by the pre-commit check alone. */
  problems: (GateProblem & { fixed: boolean })[];
};

/** One pass through every loop, on one budget. */
export async function runFixLoops(bench: Workbench): Promise<FixReport> {
  const budget = new Budget(FIX_ATTEMPTS);
  const loops: LoopSummary[] = [];
  const tried: FixReport["tried"] = [];
  const seen: GateProblem[] = [];

  async function check(names: CheckName[]): Promise<GateProblem[]> {
    const problems = await bench.check(names);
    const crash = problems.find(({ rule }) => rule === CRASH);
    if (crash) throw new Error(crash.message);
    seen.push(...problemsGone(problems, seen, identify));
    return problems;
  }

  type Fix = (problems: GateProblem[], iteration: number) => Promise<void>;
  async function run(
    loop: LoopName,
    names: CheckName[],
    paidBy: "round" | "fix",
    fix: Fix,
  ): Promise<LoopSummary["status"]> {
    const { status, iterations, maxIterations, attempts, error } = await runLoop<void, GateProblem>(
      {
        name: loop,
        maxIterations: BOUNDS[loop],
        budget,
        paidBy,
        identify,
        check: () => check(names),
        fix: (_tree, problems, iteration) => fix(problems, iteration),
        onEvent: bench.onEvent,
      },
      undefined,
    );
    loops.push({
      loop,
      status,
      iterations,
      maxIterations,
      attempts,
      ...(error instanceof Error && { error: error.message }),
    });
    return status;
  }

  /** Each round tries the built-in fixer, then hands what is left to the outside one, errors before warnings. */
  const fixLoop = (loop: LoopName, names: CheckName[], builtIn?: { fixer: string; apply(): Promise<void> }) =>
    run(loop, names, "round", async (found, iteration) => {
      await builtIn?.apply();
      if (builtIn) tried.push({ loop, iteration, fixer: builtIn.fixer });
      if (!bench.fixer) return;
      const left = builtIn ? await check(names) : found;
      const errors = left.filter(({ severity }) => severity === "error");
      const problems = errors.length > 0 ? errors : left;
      if (problems.length === 0) return;
      const guidance = loop === "UI fix" ? bench.guidance : undefined;
      tried.push({ loop, iteration, fixer: await bench.fixer({ loop, iteration, problems, guidance }) });
    });

  const verified = await fixLoop("verify and fix", SUITES.verify, {
    fixer: "Biome's safe fixes",
    apply: bench.applySafeFixes,
  });
  if (verified === "passed") bench.onEvent({ type: "verification_passed" });

  const inner = [
    { loop: "UI fix", names: SUITES["audit:ui"], builtIn: undefined },
    {
      loop: "cycle fix",
      names: SUITES["audit:cycles"],
      builtIn: { fixer: "going round barrel files", apply: bench.bypassBarrels },
    },
  ] as const;
  await run(
    "audit",
    inner.flatMap(({ names }) => names),
    "fix",
    async (problems) => {
      for (const { loop, names, builtIn } of inner) {
        const hasWork = problems.some(({ check }) => (names as CheckName[]).includes(check));
        const hasStalled = loops.some((earlier) => earlier.loop === loop && earlier.status === "stalled");
        if (hasWork && !hasStalled) await fixLoop(loop, names, builtIn);
      }
    },
  );

  // Always, and last: a late fix may have broken what an earlier loop passed.
  const remaining = await bench.check(SUITES.gate);
  const crashed = remaining.filter(({ rule }) => rule === CRASH).map((problem) => problem.check);
  const status = crashed.length > 0 ? "crashed" : remaining.length > 0 ? "failed" : "passed";
  loops.push({ loop: "pre-commit", status, iterations: 1, maxIterations: BOUNDS["pre-commit"], attempts: 0 });

  const problems = [
    ...problemsGone(seen, remaining, identify).map((problem) => ({
      ...problem,
      fixed: !crashed.includes(problem.check),
    })),
    ...remaining.map((problem) => ({ ...problem, fixed: false })),
  ];
  const ok = status === "passed" && loops.every((loop) => loop.status !== "crashed");
  return { ok, loops, attempts: budget.used, tried, problems };
}
