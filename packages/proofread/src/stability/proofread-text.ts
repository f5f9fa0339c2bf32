import type { Problem } from "@sincerely/core";
import { type BlockChecker, type BlockStatus, MAX_PASSES, statusOf } from "./block";
import { advance, EMPTY_MACHINE, type MachineEvent, openIssues, type Request } from "./machine";
import { type ProofreadStats, Requests } from "./requests";

type Fix = { quote: string; replacement: string };

export type Proofread = {
  /** In the text as it was given. */
  problems: Problem[];
  text: string;
  /** Every change made, pass by pass. A later one may mend what an earlier one exposed, which is not in `problems`. */
  fixes: Fix[];
  /** How many blocks stopped at the bound on passes, and how many could not be checked. */
  capped: number;
  failed: number;
  stats: ProofreadStats;
};

// Each round after the first costs some block a pass. Blocks go in step, so this is more than they can use.
const MAX_ROUNDS = 2 * MAX_PASSES + 2;

/**
 * Proofreads a whole text with nobody at the keyboard. With `fix`, it takes each suggestion that `fix` picks and ignores
 * the other issues until the sweep is done.
 */
export async function proofreadText(
  text: string,
  checker: BlockChecker,
  fix?: (issue: Problem, text: string) => string | undefined,
): Promise<Proofread> {
  const requests = new Requests(checker);
  let machine = EMPTY_MACHINE;
  let queue: Request[] = [];

  function dispatch(event: MachineEvent): void {
    const step = advance(machine, event);
    machine = step.machine;
    queue = [...queue.filter((request) => !step.cancel.includes(request)), ...step.start];
  }
  async function drain(): Promise<void> {
    for (let request = queue.shift(); request; request = queue.shift()) dispatch(await requests.send(request));
  }

  dispatch({ type: "type", text });
  dispatch({ type: "pause" });
  await drain();
  const problems = openIssues(machine);

  const fixes: Fix[] = [];
  for (let round = 0; fix && round < MAX_ROUNDS; round++) {
    const earlierFixes = fixes.length;
    // From the end, so that no fix moves an issue that is still to come.
    for (const issue of openIssues(machine).reverse()) {
      const replacement = fix(issue, machine.text);
      const isStillOpen = openIssues(machine).some(({ start, end }) => start === issue.start && end === issue.end);
      if (!isStillOpen) continue;
      if (replacement === undefined || replacement === issue.quote) dispatch({ type: "ignore", issue });
      else {
        dispatch({ type: "accept", issue, replacement });
        fixes.splice(earlierFixes, 0, { quote: issue.quote, replacement });
      }
    }
    dispatch({ type: "idle" });
    await drain();
    if (openIssues(machine).length === 0) break;
  }

  const count = (status: BlockStatus) => machine.blocks.filter((block) => statusOf(block) === status).length;
  return {
    problems,
    text: machine.text,
    fixes,
    capped: count("capped"),
    failed: count("failed"),
    stats: requests.stats,
  };
}
