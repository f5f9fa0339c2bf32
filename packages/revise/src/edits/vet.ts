import { type CheckContext, checkDraft } from "@sincerely/checks";
import { listFacts, overlaps, type Patch, type Problem, type Range } from "@sincerely/core";
import { hasPhrase, wordsOf } from "@sincerely/english";
import { coverage } from "@sincerely/evidence";
import { problemsGone } from "@sincerely/loops";
import { applyPatches } from "@sincerely/prose";
import { breaksOff } from "../loop/passages";
import { type Verdict, verdictFor } from "../loop/patch-validation-agent";
import { type Meaning, rangesPatched } from "./meaning";

// Words of which the message has this much came from there.
export const SAID_FROM = 0.4;

/** For each patch, the problems that it brings when all of them are applied. */
export function problemsBrought(text: string, patches: readonly Patch[], context: CheckContext): Problem[][] {
  const [before = [], after = []] = [text, applyPatches(text, patches)].map(
    (version) => checkDraft(version, { ...context, limit: null }).problems,
  );
  // A doubt outlasts its rewording, and is no new one.
  const key = ({ rule, quote, severity }: Problem) => (severity === "error" ? `${rule} ${quote}` : rule);
  const ranges = rangesPatched(patches);
  return patches.map((patch, at) => {
    const now = after.filter((problem) => overlaps(problem, ranges[at] ?? patch));
    const old = before.filter((problem) => problem.severity === "error" || overlaps(problem, patch));
    return problemsGone(now, old, key);
  });
}

/** Whether the words that a patch put into a doubted claim are the user's. */
function restsOn(said: readonly string[], doubt: Problem, patch: Patch): boolean {
  const old = new Set(wordsOf(patch.quote));
  const gained = wordsOf(doubt.quote).filter((word) => !old.has(word));
  return coverage(gained.join(" "), said.join("\n")) >= SAID_FROM;
}

/** What was asked of a model that edits a whole draft. */
type Task = {
  /** What the user has just said. It counts as evidence for this edit. */
  said: readonly string[];
  selection?: Range;
  isProofreading: boolean;
};

/** A verdict on each of a model's patches. Code decides what code can, and the readers get the rest in one go. */
export async function vet(text: string, patches: readonly Patch[], task: Task, meaning: Meaning): Promise<Verdict[]> {
  const misshapen = patches.map((patch) => faultInShape(text, patch, task.selection));
  // Proofreading claims nothing new, and a doubt that comes and goes with a comma is no reason to keep a typo.
  if (task.isProofreading) {
    // Its tagger is slow to load, and no other edit needs it.
    const { onlyProofreads } = await import("@sincerely/proofread/findings");
    return patches.map(
      (patch, at) => misshapen[at] ?? verdictFor(onlyProofreads(patch) ? "valid" : "beyond-proofreading"),
    );
  }
  const faults = faultsBrought(text, patches, task.said, meaning.context).map((fault, at) => misshapen[at] ?? fault);
  const sound = patches.filter((_, at) => !faults[at]);
  const doubts = await meaning.doubtsAbout(text, sound);
  return patches.map((patch, at) => {
    const { now = [], old = [] } = doubts[sound.indexOf(patch)] ?? {};
    const doubt = now.filter((one) => !restsOn(task.said, one, patch))[old.length];
    return (
      faults[at] ?? (doubt ? verdictFor("new-claim", `The doubt is about “${doubt.quote}”.`) : verdictFor("valid"))
    );
  });
}

function faultInShape(text: string, patch: Patch, selection?: Range): Verdict | null {
  if (selection && !overlaps(patch, selection)) return verdictFor("outside-selection");
  return breaksOff(patch) && patch.end < text.length ? verdictFor("unfinished") : null;
}

/** By code alone: no verdict was reached with the user's latest words among the facts. */
function faultsBrought(text: string, patches: readonly Patch[], said: readonly string[], context: CheckContext) {
  const notes = listFacts(
    null,
    said.map((words, at) => ({ id: `said-${at}`, text: words })),
  );
  const facts = [...context.facts, ...notes];
  return problemsBrought(text, patches, { ...context, facts, verdicts: {} }).map((problems) => {
    const fault = problems.find(
      ({ category, rule, quote }) =>
        (category !== "voice" || rule === "never-use") && !said.some((words) => hasPhrase(words, quote)),
    );
    return fault ? verdictFor(fault.category === "fact" ? "new-claim" : "new-problem", fault.message) : null;
  });
}
