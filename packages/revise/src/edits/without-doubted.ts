import type { RuleId } from "@sincerely/core";
import { applyPatches } from "@sincerely/prose";
import type { Repaired } from "./desk";
import type { Meaning } from "./meaning";

/**
 * Has the readers look at all of a model's patches at once, and drops each that brings a doubt or leaves the one that it
 * was for. A retelling that nobody could read goes too.
 * One that mends a `certain` fault stays, and its doubt is shown.
 */
export async function withoutDoubted(
  text: string,
  repaired: Repaired,
  certain: readonly RuleId[],
  meaning: Meaning,
): Promise<Repaired> {
  const doubts = await meaning.doubtsAbout(text, repaired.patches);
  const outcomes = repaired.stats.outcomes.map((outcome) => ({ ...outcome }));
  const patches = repaired.patches.filter((patch, at) => {
    const { rules } = patch;
    const { now = [], old = [] } = doubts[at] ?? {};
    const isRetelling = rules.includes("unsupported-claim");
    if (rules.some((rule) => certain.includes(rule))) return true;
    if (isRetelling ? now.length === 0 && !meaning.bringsUnread(text, patch) : now.length <= old.length) return true;
    const kept = outcomes.find((one) => one.outcome === "kept" && one.rules.every((rule) => rules.includes(rule)));
    if (kept) Object.assign(kept, { outcome: "dropped", reason: isRetelling ? "problem-remains" : "new-claim" });
    return false;
  });
  return { text: applyPatches(text, patches), patches, stats: { ...repaired.stats, outcomes } };
}
