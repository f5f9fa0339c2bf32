import { type CheckContext, checkDraft } from "@sincerely/checks";
import { listFacts, overlaps, type Patch, type Problem, type Range, sumOf } from "@sincerely/core";
import { hasPhrase } from "@sincerely/english";
import { shareIn } from "@sincerely/evidence";
import { problemsGone } from "@sincerely/loops";
import { applyPatches, splitSentences } from "@sincerely/prose";
import { breaksOff } from "../loop/passages";
import { type Verdict, verdictFor } from "../loop/patch-validation-agent";
import { factsCorrectedBy } from "./correct";
import type { FactOffer } from "./step";

/** For each patch, the problems that it brings when all of them are applied. */
function problemsBrought(text: string, patches: readonly Patch[], context: CheckContext): Problem[][] {
  const [before = [], after = []] = [text, applyPatches(text, patches)].map(
    (version) => checkDraft(version, { ...context, limit: null }).problems,
  );
  // A doubt about a whole sentence outlasts its rewording, and is no new one.
  const key = ({ rule, quote, severity }: Problem) => (severity === "error" ? `${rule} ${quote}` : rule);
  return patches.map((patch, at) => {
    const start =
      patch.start + sumOf(patches.slice(0, at), ({ quote, replacement }) => replacement.length - quote.length);
    const now = after.filter((problem) => overlaps(problem, { start, end: start + patch.replacement.length }));
    const old = before.filter((problem) => problem.severity === "error" || overlaps(problem, patch));
    return problemsGone(now, old, key);
  });
}

/** What the user has just said counts as evidence for this edit. */
export function vet(
  text: string,
  patches: readonly Patch[],
  said: readonly string[],
  context: CheckContext,
  selection?: Range,
): Verdict[] {
  const notes = listFacts(
    null,
    said.map((words, at) => ({ id: `said-${at}`, text: words })),
  );
  const brought = problemsBrought(text, patches, { ...context, facts: [...context.facts, ...notes] });
  return patches.map((patch, at) => {
    if (selection && !overlaps(patch, selection)) return verdictFor("outside-selection");
    if (breaksOff(patch) && patch.end < text.length) return verdictFor("unfinished");
    const [fault] = (brought[at] ?? []).filter(
      ({ category, rule, quote }) =>
        (category !== "voice" || rule === "never-use") && !said.some((words) => hasPhrase(words, quote)),
    );
    return fault
      ? verdictFor(fault.category === "fact" ? "new-claim" : "new-problem", fault.message)
      : verdictFor("valid");
  });
}

// A sentence with this much of its words from the message came from there.
const SAID_FROM = 0.4;

/** What accepted patches would say on the message's word alone, and so be flagged for until it is among the facts. */
export function factsSaid(text: string, patches: readonly Patch[], said: string, context: CheckContext): FactOffer[] {
  const brought = problemsBrought(text, patches, context);
  return patches.flatMap((patch, at) => {
    const doubts = (brought[at] ?? []).filter(({ category }) => category === "fact");
    const corrected = factsCorrectedBy(patch, said, context.facts);
    if (corrected.length > 0) return corrected;
    const isNew = (sentence: string) => !patch.quote.includes(sentence) && shareIn(said, sentence) >= SAID_FROM;
    const doubted = splitSentences(patch.replacement)
      .map((sentence) => sentence.text)
      .filter((sentence) => isNew(sentence) && doubts.some(({ quote }) => sentence.includes(quote)));
    return doubted.length > 0 ? { text: doubted.join(" ") } : [];
  });
}
