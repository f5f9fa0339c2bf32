import type { GateProblem } from "../problem";
import type { Repository } from "../repository";
import { runProgram } from "../run-program";

/** What the fixer reads on standard input. `guidance` is the user's answer to a stuck loop's question. */
type FixRequest = { loop: string; iteration: number; problems: GateProblem[]; guidance?: string };

/** Says what it tried. Whether that fixed anything is for the next check to say. */
export type Fixer = (request: FixRequest) => Promise<string>;

export const outsideFixer =
  ({ root }: Repository, command: string, timeoutMs: number): Fixer =>
  async (request) => {
    const input = JSON.stringify(request);
    const { code, timedOut, stderr } = await runProgram(command, [], { cwd: root, shell: true, input, timeoutMs });
    if (timedOut) return `the fixer, stopped after ${timeoutMs / 1000} s`;
    return code === 0 ? "the fixer" : `the fixer, which exited with code ${code} (${stderr.trim().split("\n").at(-1)})`;
  };
