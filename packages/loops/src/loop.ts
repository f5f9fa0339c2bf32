/** A number of attempts that several loops, nested or in turn, draw on. */
export class Budget {
  #used = 0;

  constructor(readonly total: number) {}

  get used(): number {
    return this.#used;
  }

  get isSpent(): boolean {
    return this.#used >= this.total;
  }

  /** Takes one attempt. False when none is left. */
  take(): boolean {
    if (this.isSpent) return false;
    this.#used += 1;
    return true;
  }
}

type Identify<Problem> = (problem: Problem) => string;

/** Equal for the same problems in any order. */
export const signatureOf = <Problem>(problems: readonly Problem[], identify: Identify<Problem>): string =>
  JSON.stringify(problems.map(identify).sort());

/** The problems of `before` that are not in `after`. Of three alike that became two, one is gone. */
export function problemsGone<Problem>(
  before: readonly Problem[],
  after: readonly Problem[],
  identify: Identify<Problem>,
): Problem[] {
  const left = new Map<string, number>();
  for (const key of after.map(identify)) left.set(key, (left.get(key) ?? 0) + 1);
  return before.filter((problem) => {
    const key = identify(problem);
    const count = left.get(key) ?? 0;
    left.set(key, count - 1);
    return count <= 0;
  });
}

/** `out-of-budget` covers both bounds: the loop's own and the shared one. */
export type LoopStatus = "passed" | "stalled" | "out-of-budget" | "crashed" | "cancelled";

export type Loop<State, Problem> = {
  name: string;
  /** The most rounds of fixing. */
  maxIterations: number;
  budget: Budget;
  /** `round`: each round takes one attempt. `fix`: the fix takes what it uses, as one that runs inner loops does. */
  paidBy: "round" | "fix";
  check(state: State): Problem[] | Promise<Problem[]>;
  fix(state: State, problems: Problem[], iteration: number): State | Promise<State>;
  /** Equal for the same problem in two rounds. It should leave out positions, which a fix elsewhere moves. */
  identify(problem: Problem): string;
  /** How much a problem counts when states are compared. 1 unless given. */
  weigh?(problem: Problem): number;
  signal?: AbortSignal;
  onEvent?(event: LoopEvent): void;
};

export type Checked<State, Problem> = { state: State; problems: Problem[] };

/** `fixed` holds what the check after the fix no longer found, whatever the fixer claimed. */
export type Round<Problem> = { iteration: number; found: Problem[]; fixed: Problem[] };

export type LoopResult<State, Problem> = {
  name: string;
  status: LoopStatus;
  iterations: number;
  maxIterations: number;
  /** What it took from the budget, inner loops included. */
  attempts: number;
  rounds: Round<Problem>[];
  /** The state that was checked last. */
  last: Checked<State, Problem>;
  /** The earliest of the checked states with the least wrong. */
  best: Checked<State, Problem>;
  /** What a check or a fix threw. */
  error?: unknown;
};

export type LoopEvent = { loop: string; iteration: number; maxIterations: number } & (
  | { type: "checked"; problems: number }
  | { type: "fixing"; problems: number }
  | { type: "ended"; status: LoopStatus }
);
