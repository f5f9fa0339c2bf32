import type { Checked, Loop, LoopResult, LoopStatus, Round } from "./loop";
import { problemsGone, signatureOf } from "./loop";

/** Checks, fixes and checks again until there is a reason to stop. Never throws, and passes only on a clean check. */
export async function runLoop<State, Problem>(
  loop: Loop<State, Problem>,
  initial: State,
): Promise<LoopResult<State, Problem>> {
  const { name, maxIterations, budget, identify, weigh = () => 1 } = loop;
  const usedBefore = budget.used;
  const rounds: Round<Problem>[] = [];
  const history: Checked<State, Problem>[] = [];
  const seen = new Set<string>();
  const place = () => ({ loop: name, iteration: rounds.length, maxIterations });

  async function check(state: State): Promise<Checked<State, Problem>> {
    const checked = { state, problems: await loop.check(state) };
    history.push(checked);
    loop.onEvent?.({ ...place(), type: "checked", problems: checked.problems.length });
    return checked;
  }

  function reasonToStop(problems: Problem[]): LoopStatus | null {
    if (problems.length === 0) return "passed";
    if (loop.signal?.aborted) return "cancelled";
    // A fix that had nothing left to pay with did not stall: it was cut short.
    if (loop.paidBy === "fix" && budget.isSpent) return "out-of-budget";
    const signature = signatureOf(problems, identify);
    if (seen.has(signature)) return "stalled";
    seen.add(signature);
    return rounds.length >= maxIterations || budget.isSpent ? "out-of-budget" : null;
  }

  async function iterate(): Promise<LoopStatus> {
    let current = await check(initial);
    let status = reasonToStop(current.problems);
    while (status === null) {
      if (loop.paidBy === "round") budget.take();
      const round: Round<Problem> = { iteration: rounds.length + 1, found: current.problems, fixed: [] };
      rounds.push(round);
      loop.onEvent?.({ ...place(), type: "fixing", problems: round.found.length });
      current = await check(await loop.fix(current.state, round.found, round.iteration));
      round.fixed = problemsGone(round.found, current.problems, identify);
      status = reasonToStop(current.problems);
    }
    return status;
  }

  const ending = await iterate().then(
    (status) => ({ status }),
    (error: unknown) =>
      loop.signal?.aborted ? ({ status: "cancelled" } as const) : ({ status: "crashed", error } as const),
  );
  loop.onEvent?.({ ...place(), type: "ended", status: ending.status });

  const wrongness = ({ problems }: Checked<State, Problem>) =>
    problems.reduce((sum, problem) => sum + weigh(problem), 0);
  const last = history.at(-1) ?? { state: initial, problems: [] };
  const best = history.reduceRight(
    (least, checked) => (wrongness(checked) <= wrongness(least) ? checked : least),
    last,
  );
  const attempts = budget.used - usedBefore;
  return { name, ...ending, iterations: rounds.length, maxIterations, attempts, rounds, last, best };
}
