import type { BlockChecker } from "./block";
import type { MachineEvent, Request } from "./machine";

type CallStats = { calls: number; tokens: number; cancellations: number; ms: number };
/** Numbers only. */
export type ProofreadStats = { analysis: CallStats; verification: CallStats };

const noCalls = (): CallStats => ({ calls: 0, tokens: 0, cancellations: 0, ms: 0 });

/** Carries the machine's requests to a checker, and counts them. */
export class Requests {
  readonly stats: ProofreadStats = { analysis: noCalls(), verification: noCalls() };
  private readonly running = new Map<number, AbortController>();

  constructor(private readonly checker: BlockChecker) {}

  /** Never rejects: a failure is a reply too. */
  async send(request: Request): Promise<MachineEvent> {
    const [stats, started, stopper] = [this.statsFor(request), performance.now(), new AbortController()];
    this.running.set(request.id, stopper);
    stats.calls += 1;
    try {
      const { issues, tokens = 0 } = await this.checker[request.kind](request.text, stopper.signal);
      stats.tokens += tokens;
      return { type: "reply", requestId: request.id, issues };
    } catch {
      return { type: "reply", requestId: request.id, issues: null };
    } finally {
      stats.ms += performance.now() - started;
      this.running.delete(request.id);
    }
  }

  cancel(request: Request): void {
    this.statsFor(request).cancellations += 1;
    this.running.get(request.id)?.abort();
  }

  private statsFor({ kind }: Request): CallStats {
    return kind === "analyse" ? this.stats.analysis : this.stats.verification;
  }
}
