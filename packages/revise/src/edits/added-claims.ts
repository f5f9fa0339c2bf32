import { type CheckContext, checkDraft } from "@sincerely/checks";
import { overlaps, type Patch } from "@sincerely/core";
import { isPastTense, tokenize } from "@sincerely/english";
import { resembles, shareIn } from "@sincerely/evidence";
import { applyPatches, splitSentences } from "@sincerely/prose";
import { factsCorrectedBy } from "./correct";
import { rangesPatched } from "./meaning";
import type { FactOffer } from "./step";
import { problemsBrought, SAID_FROM } from "./vet";

// "I also ran…" has its verb this far from its subject.
const VERB_REACH = 2;

/** Without a reader, only its grammar tells a claim from a wish or a courtesy. */
function tellsDeed(sentence: string): boolean {
  const tokens = tokenize(sentence);
  return tokens.some(({ word }, at) => word === "i" && tokens.slice(at + 1, at + 1 + VERB_REACH).some(isPastTense));
}

/**
 * What accepted patches would claim beyond the facts. What came from the user's message is offered as a fact. The rest is
 * `unread` when no check has raised it, and nobody has read it for meaning.
 */
export function addedClaims(
  text: string,
  patches: readonly Patch[],
  said: string,
  context: CheckContext,
): { facts: FactOffer[]; unread: string[] } {
  const brought = problemsBrought(text, patches, context);
  const { sources, meaning } = checkDraft(applyPatches(text, patches), context);
  const [old, ranges] = [splitSentences(text), rangesPatched(patches)];
  const isAllRead = meaning.by !== null && meaning.unread === 0;

  const added = patches.map((patch, at) => {
    const faults = (brought[at] ?? []).filter(({ category }) => category === "fact");
    const sentences = splitSentences(patch.replacement, ranges[at]?.start)
      .filter((sentence) => !patch.quote.includes(sentence.text))
      .map((sentence) => ({
        text: sentence.text,
        isSaid: shareIn(said, sentence.text) >= SAID_FROM,
        isFlagged: faults.some((fault) => overlaps(fault, sentence)),
        isUntraced:
          tellsDeed(sentence.text) &&
          !sources.some((source) => overlaps(source, sentence)) &&
          !old.some((one) => resembles(one.text, sentence.text)),
      }));
    const told = sentences.filter(({ isSaid, isFlagged, isUntraced }) => isSaid && (isFlagged || isUntraced));
    const corrected = factsCorrectedBy(patch, said, context.facts);
    return {
      facts: corrected.length > 0 || told.length === 0 ? corrected : { text: told.map((one) => one.text).join(" ") },
      unread: sentences.filter(({ isSaid, isFlagged, isUntraced }) => !isSaid && !isFlagged && isUntraced),
    };
  });
  return {
    facts: added.flatMap(({ facts }) => facts),
    unread: isAllRead ? [] : added.flatMap(({ unread }) => unread.map((sentence) => sentence.text)),
  };
}
