import { type Checker, overlaps, type Patch, type PatchRequest, type Problem } from "@sincerely/core";
import { problemsGone } from "@sincerely/loops";
import { applyPatches } from "@sincerely/prose";
import { REASONS, type Reason } from "./account";
import type { Ask, PatchWriter } from "./collaborators";
import { losesOwn } from "./own-sentences";
import { breaksOff, orphansReference, repeatsText } from "./passages";

/** `why` may quote the draft. It goes to the writer's next attempt, and into no account. */
export type Verdict = { reason: Reason; why: string };

/** What a patch must do, and the user's sentences, which it must keep. */
export type Terms = { ask?: Ask; own: readonly string[] };

export type Review = Terms & { text: string; patch: Patch; request: PatchRequest };

// A patch may double its text and add a sentence. More than that is a rewrite.
const MAX_GROWTH = 2;
const ROOM_TO_ADD = 240;
// Which sentences these fall on depends on the whole text, so they move when any part of it changes.
export const DRAFT_WIDE_RULES = new Set(["over-limit"]);

export const verdictFor = (reason: Reason, detail = ""): Verdict => ({
  reason,
  why: `${REASONS[reason]} ${detail}`.trim(),
});

/** Reviews every patch. Code decides what code can, and only a patch that passes it costs a model call. */
export class PatchValidationAgent {
  constructor(
    private readonly check: Checker,
    private readonly writer: Omit<PatchWriter, "patch">,
    private readonly secondReading?: (review: Review) => Promise<Verdict>,
  ) {}

  async review(review: Review): Promise<Verdict> {
    const fault = this.faultInWording(review) ?? (await this.faultInProblems(review));
    return fault ?? (await this.secondReading?.(review)) ?? verdictFor("valid");
  }

  private faultInWording({ text, patch, request, ask, own }: Review): Verdict | null {
    const { quote, replacement } = patch;
    if (replacement === quote) return verdictFor("unchanged");
    const isRepeat =
      request.scope === "sentence" && request.failures.some((failure) => failure.replacement === replacement);
    if (isRepeat) return verdictFor("repeated");
    if (replacement.length > quote.length * MAX_GROWTH + ROOM_TO_ADD) return verdictFor("overgrown");
    if (breaksOff(patch)) return verdictFor("unfinished");
    if (losesOwn(patch, request.scope, own)) return verdictFor("own-words");
    if (replacement && this.writer.strays?.(request, replacement)) return verdictFor("off-topic");
    if (orphansReference(text, patch)) return verdictFor("orphaned-reference");
    if (repeatsText(text, patch)) return verdictFor("repeats-text");
    return ask?.isMet?.(request.snippet, replacement) === false ? verdictFor("problem-remains") : null;
  }

  private async faultInProblems({ text, patch, request, ask }: Review): Promise<Verdict | null> {
    const before = await this.check(text);
    const after = await this.check(applyPatches(text, [patch]));
    const patched = { start: patch.start, end: patch.start + patch.replacement.length };
    const key = ({ rule, quote }: Problem) => `${rule} ${quote}`;

    // Inside the patch a problem is known by its rule, since its words have changed. A paragraph may also hold other
    // problems than the group's, and those may stay.
    const inside = after.filter((problem) => overlaps(problem, patched));
    const wasInside = before.filter((problem) => overlaps(problem, patch));
    const mayStay = problemsGone(wasInside, request.problems, key);
    const unexcused = problemsGone(inside, mayStay, (problem) =>
      problem.category === "fact" && problem.severity === "error" ? key(problem) : problem.rule,
    );
    const isDraftWide = ({ rule }: Problem) =>
      DRAFT_WIDE_RULES.has(rule) && before.some((problem) => problem.rule === rule);
    const isShorter = patch.replacement.length < patch.quote.length;
    const mendsError = request.problems.some(({ severity }) => severity === "error");
    const mendsSlips = request.problems.every(({ category }) => category === "language");
    // Code adds no claim in mending these. It only uncovers a doubt, and no sentence goes for one.
    const isUncovered = ({ category, severity }: Problem) =>
      !this.writer.usesModel && (mendsError || mendsSlips) && category === "fact" && severity === "warning";
    const remaining = unexcused.filter(
      (problem) =>
        request.problems.some(({ rule }) => rule === problem.rule) &&
        !(isDraftWide(problem) && isShorter) &&
        !isUncovered(problem),
    );

    const outside = after.filter((problem) => !inside.includes(problem));
    const added = [...unexcused, ...problemsGone(outside, before, key)].filter(
      (problem) =>
        !isDraftWide(problem) &&
        !isUncovered(problem) &&
        !ask?.excuses?.(problem) &&
        !request.problems.some((old) => key(old) === key(problem)) &&
        // A true sentence that is a little off the user's voice beats an untrue one.
        !(mendsError && problem.category === "voice"),
    );

    const claim = added.find(({ category }) => category === "fact");
    if (claim) return verdictFor("new-claim", claim.message);
    if (remaining[0]) return verdictFor("problem-remains", remaining[0].message);
    const other = added.find((problem) => problem.category !== "voice" || inside.includes(problem));
    return other ? verdictFor("new-problem", other.message) : null;
  }
}
