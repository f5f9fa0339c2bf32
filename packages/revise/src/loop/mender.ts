import { type Checker, type Patch, type PatchRequest, type Range, UserError } from "@sincerely/core";
import type { Budget } from "@sincerely/loops";
import { type Account, timed, type Usage } from "./account";
import type { Judge, PatchWriter } from "./collaborators";
import { type Group, linesAround, neighboursOf, rangeToDelete } from "./passages";
import { PatchValidationAgent, type Review, type Terms, type Verdict, verdictFor } from "./patch-validation-agent";
import type { ExplainedPatch } from "./revised-text";

type MenderOptions = {
  writer: PatchWriter;
  judge?: Judge;
  /** Every check. */
  check: Checker;
  budget: Budget;
  account: Account;
  signal?: AbortSignal;
  /** How long one call may take. */
  timeoutMs: number;
};

const ATTEMPTS = ["sentence", "sentence", "paragraph"] as const;

/** Gets one validated patch for a group of problems, or none. */
export class Mender {
  private readonly validator: PatchValidationAgent;

  constructor(private readonly options: MenderOptions) {
    const { check, judge, writer } = options;
    this.validator = new PatchValidationAgent(check, writer, judge && ((review) => this.askJudge(judge, review)));
  }

  /** Throws when the model fails or the user stops it. */
  async mend(text: string, group: Group, terms: Terms): Promise<ExplainedPatch | null> {
    const { writer, budget, account, signal } = this.options;
    const rules = [...new Set(group.problems.map(({ rule }) => rule))];
    const failures: PatchRequest["failures"] = [];
    const number = (account.outcomes.at(-1)?.group ?? 0) + 1;

    for (const [index, scope] of ATTEMPTS.entries()) {
      if (writer.usesModel && !budget.take()) return null;
      const record = (reason: Verdict["reason"]) =>
        account.outcomes.push({
          group: number,
          rules,
          scope,
          attempt: index + 1,
          outcome: reason === "valid" ? "kept" : "dropped",
          reason,
        });

      const range = scope === "sentence" ? group : linesAround(text, group);
      const { patch, verdict } = await this.attempt(
        text,
        range,
        requestFor(text, range, group, scope, [...failures]),
        terms,
      ).catch((error: unknown) => {
        if (!signal?.aborted) record("no-answer");
        throw error;
      });
      record(verdict.reason);
      if (patch && verdict.reason === "valid") {
        return { ...patch, rules, reasons: [...new Set(group.problems.map(({ message }) => message))] };
      }
      // A writer with no second idea for the sentence may still have one for its paragraph.
      if (verdict.reason === "declined" && failures.length === 0) return null;
      if (verdict.reason === "declined") continue;
      failures.push({ replacement: patch?.replacement ?? text.slice(range.start, range.end), why: verdict.why });
    }
    return null;
  }

  private async attempt(
    text: string,
    range: Range,
    request: PatchRequest,
    terms: Terms,
  ): Promise<{ patch?: Patch; verdict: Verdict }> {
    const { writer, account } = this.options;
    const reply = await timed(account.generation, () =>
      this.call(account.generation, (signal) => writer.patch(request, signal)),
    );
    if (reply.action === "decline") return { verdict: verdictFor("declined") };

    const replacement = reply.action === "replace" ? reply.text.trim() : "";
    if (reply.action === "replace" && !replacement) return { verdict: verdictFor("empty") };
    const { start, end } = replacement ? range : rangeToDelete(text, range);
    const patch = { start, end, quote: text.slice(start, end), replacement };
    return {
      patch,
      verdict: await timed(account.validation, () => this.validator.review({ text, patch, request, ...terms })),
    };
  }

  private async askJudge(judge: Judge, { request, patch }: Review): Promise<Verdict> {
    if (!this.options.budget.take()) return verdictFor("out-of-budget");
    const { accepted, why } = await this.call(this.options.account.validation, (signal) =>
      judge(request, patch.replacement, signal),
    );
    return accepted ? verdictFor("valid") : verdictFor("judged-unfit", why);
  }

  /** Ends at the time limit or on Stop, even when the callee ignores its signal. */
  private async call<Reply extends { tokens?: number }>(
    usage: Usage,
    work: (signal: AbortSignal) => Promise<Reply>,
  ): Promise<Reply> {
    const { signal: stop, timeoutMs } = this.options;
    stop?.throwIfAborted();
    const ending = new AbortController();
    const end = () => ending.abort(stop?.reason ?? noAnswer());
    const timer = setTimeout(end, timeoutMs);
    stop?.addEventListener("abort", end);
    const ended = new Promise<never>((_resolve, reject) =>
      ending.signal.addEventListener("abort", () => reject(ending.signal.reason)),
    );
    try {
      usage.calls += 1;
      const reply = await Promise.race([ended, work(ending.signal)]);
      usage.tokens += reply.tokens ?? 0;
      return reply;
    } finally {
      clearTimeout(timer);
      stop?.removeEventListener("abort", end);
    }
  }
}

const noAnswer = () =>
  new UserError("model-silent", "The model did not answer in time. Try again, or use a smaller model.");

function requestFor(
  text: string,
  range: Range,
  group: Group,
  scope: PatchRequest["scope"],
  failures: PatchRequest["failures"],
): PatchRequest {
  const problems = group.problems.map((problem) => ({
    ...problem,
    start: problem.start - range.start,
    end: problem.end - range.start,
  }));
  return { scope, snippet: text.slice(range.start, range.end), ...neighboursOf(text, range), problems, failures };
}
