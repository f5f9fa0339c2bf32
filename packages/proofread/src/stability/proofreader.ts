import type { Problem } from "@sincerely/core";
import { type BlockChecker, type BlockStatus, statusOf } from "./block";
import { advance, EMPTY_MACHINE, type Machine, type MachineEvent, openIssues } from "./machine";
import { type ProofreadStats, Requests } from "./requests";

export type ProofreadView = {
  /** The text that `issues` are placed in. */
  text: string;
  issues: Problem[];
  /** `capped`: verified as far as the bound allows. */
  status: "checking" | "suggestions" | "verified" | "capped" | "failed";
  stats: ProofreadStats;
};

// Long enough not to flag a word that is half typed.
const PAUSE_MS = 350;
const IDLE_MS = 1_000;

/** Proofreads a text as it is edited: the machine, with its timers and its requests. */
export class Proofreader {
  private machine: Machine = EMPTY_MACHINE;
  private readonly requests: Requests;
  private timers: ReturnType<typeof setTimeout>[] = [];

  constructor(
    checker: BlockChecker,
    private readonly onChange: (view: ProofreadView) => void,
  ) {
    this.requests = new Requests(checker);
  }

  /** Call with the whole text after every edit. The text that an accepted suggestion gave is no edit. */
  type(text: string): void {
    this.dispatch({ type: "type", text });
  }

  /** Call before the editor applies the replacement. */
  accept(issue: Problem, replacement: string): void {
    this.dispatch({ type: "accept", issue, replacement });
  }

  ignore(issue: Problem): void {
    this.dispatch({ type: "ignore", issue });
  }

  retry(): void {
    this.dispatch({ type: "retry" });
  }

  dispose(): void {
    for (const timer of this.timers) clearTimeout(timer);
    for (const request of this.machine.inFlight) this.requests.cancel(request);
    this.machine = EMPTY_MACHINE;
  }

  private dispatch(event: MachineEvent): void {
    if (event.type === "reply" && !this.machine.inFlight.some(({ id }) => id === event.requestId)) return;
    const { machine, start, cancel } = advance(this.machine, event);
    if (machine.text !== this.machine.text) this.restartTimers();
    this.machine = machine;
    for (const request of cancel) this.requests.cancel(request);
    for (const request of start) void this.requests.send(request).then((reply) => this.dispatch(reply));
    this.onChange({
      text: machine.text,
      issues: openIssues(machine),
      status: overallStatus(machine),
      stats: this.requests.stats,
    });
  }

  private restartTimers(): void {
    for (const timer of this.timers) clearTimeout(timer);
    this.timers = [
      setTimeout(() => this.dispatch({ type: "pause" }), PAUSE_MS),
      setTimeout(() => this.dispatch({ type: "idle" }), IDLE_MS),
    ];
  }
}

function overallStatus({ blocks }: Machine): ProofreadView["status"] {
  const any = (status: BlockStatus) => blocks.some((block) => statusOf(block) === status);
  if (any("dirty")) return "checking";
  if (any("failed")) return "failed";
  if (blocks.some(({ issues }) => issues.length > 0)) return "suggestions";
  if (any("unverified")) return "checking";
  return any("capped") ? "capped" : "verified";
}
