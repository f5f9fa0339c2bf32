import { FIX_ATTEMPTS, type FixEvent, type FixReport, runFixLoops, type Workbench } from "../fix/fix-loops";
import { describeEvent, describeFixes, isStuck } from "./describe";
import type { Terminal } from "./terminal";

const MAX_PASSES = 5;
const HOW_TO_REACH_USERS = "How should this feature reach users: from which page, or should it go?";

/** Runs the loops, and again on a fresh budget for as long as the user says to go on. */
export async function fixWithUser(
  bench: Omit<Workbench, "onEvent" | "guidance">,
  { tell, ask }: Terminal,
  show: (text: string) => void,
): Promise<FixReport & { events: FixEvent[] }> {
  const events: FixEvent[] = [];
  const onEvent = (event: FixEvent) => {
    events.push(event);
    tell(describeEvent(event));
  };

  let guidance: string | undefined;
  for (let pass = 1; ; pass++) {
    const report = { ...(await runFixLoops({ ...bench, guidance, onEvent })), events };
    show(describeFixes(report));
    if (report.ok) return report;

    if (isStuck(report, "orphans", "dead-code")) {
      if (ask && bench.fixer) guidance = (await ask(HOW_TO_REACH_USERS)) || guidance;
      else show(HOW_TO_REACH_USERS);
    }
    if (pass === MAX_PASSES) tell(`Stopped after ${MAX_PASSES} passes.`);
    const goesOn =
      pass < MAX_PASSES && /^y/i.test((await ask?.(`Go on with ${FIX_ATTEMPTS} more attempts? [y/N]`)) ?? "");
    if (!goesOn) return report;
  }
}
