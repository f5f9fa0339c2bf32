import { overlaps, type Problem } from "@sincerely/core";
import { type BlockChecker, type Findings, Proofreader, type ProofreadView } from "@sincerely/proofread";
import { errorMessage } from "../api-client";

export type Proofreading = Omit<ProofreadView, "stats"> & {
  /** Why some block is not checked, while one is not. */
  failure: string | null;
};

type Checkers = { harper: (block: string) => Promise<Problem[]>; model: BlockChecker | null };

export const NOT_PROOFREAD: Proofreading = { text: "", issues: [], status: "checking", failure: null };

/** Harper wins an overlap. */
const merge = (harpers: Problem[], others: Problem[]): Problem[] =>
  [...harpers, ...others.filter((other) => !harpers.some((issue) => overlaps(issue, other)))].sort(
    (a, b) => a.start - b.start,
  );

/**
 * One draft's proofreading. With a model there are two readings of it: Harper's alone, so that its underlines never wait
 * for a slow model or go with a failing one, and the full one, which gives the status.
 */
export class DraftProofreader {
  private readonly readings: Proofreader[];
  private readonly views: ProofreadView[] = [];
  private shown = NOT_PROOFREAD;
  private lastError: unknown;

  constructor(
    { harper, model }: Checkers,
    private readonly onChange: (proofreading: Proofreading) => void,
  ) {
    const alone = async (_kind: keyof BlockChecker, block: string) => ({ issues: await harper(block) });
    const full =
      model &&
      (async (kind: keyof BlockChecker, block: string, signal: AbortSignal) => {
        const [harpers, found] = await Promise.all([harper(block), model[kind](block, signal)]);
        return { ...found, issues: merge(harpers, found.issues) };
      });
    this.readings = (full ? [alone, full] : [alone]).map((check, index) => this.read(check, index));
  }

  type(text: string): void {
    for (const reading of this.readings) reading.type(text);
  }

  /** Call before the editor applies the replacement. */
  accept(issue: Problem, replacement: string): void {
    for (const reading of this.readings) reading.accept(issue, replacement);
  }

  ignore(issue: Problem): void {
    for (const reading of this.readings) reading.ignore(issue);
  }

  retry(): void {
    for (const reading of this.readings) reading.retry();
  }

  dispose(): void {
    for (const reading of this.readings) reading.dispose();
  }

  private read(
    check: (kind: keyof BlockChecker, block: string, signal: AbortSignal) => Promise<Findings>,
    index: number,
  ): Proofreader {
    const call = (kind: keyof BlockChecker) => (block: string, signal: AbortSignal) =>
      check(kind, block, signal).catch((error: unknown) => {
        if (!signal.aborted) this.lastError = error;
        throw error;
      });
    return new Proofreader({ analyse: call("analyse"), verify: call("verify") }, (view) => {
      this.views[index] = view;
      this.report();
    });
  }

  private report(): void {
    const [alone, full] = [this.views[0], this.views[this.readings.length - 1]];
    // An edit reaches one reading a moment before the other.
    if (!alone || alone.text !== full?.text) return;
    const status = alone.status === "failed" ? "failed" : full.status;
    const issues = merge(alone.issues, full.issues);
    // Drawing the same underlines again would close an open tooltip.
    const isSame = JSON.stringify(issues) === JSON.stringify(this.shown.issues);
    if (isSame && status === this.shown.status && full.text === this.shown.text) return;
    this.shown = {
      text: full.text,
      issues: isSame ? this.shown.issues : issues,
      status,
      failure: status === "failed" ? errorMessage(this.lastError) : null,
    };
    this.onChange(this.shown);
  }
}
