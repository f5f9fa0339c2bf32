import type { Patch, Range } from "@sincerely/core";
import type { Material, Sentence } from "./material";
import type { Random } from "./random";

/** `truth` is where the patch's sentence ended up, or null if it was deleted. */
export type Trial = { base: string; current: string; patch: Patch; truth: Range | null; isReworded: boolean };

type Entry = Sentence & { isCopied?: boolean; isMoved?: boolean };

const LETTER_SENTENCES = 14;
const MOST_EDITS = 5;
const EDITS = ["insert", "insert", "move", "move", "reword", "reword", "duplicate", "delete"] as const;

const textOf = (entries: readonly Entry[]): string => entries.map(({ text }) => text).join(" ");

function rangeOf(entries: readonly Entry[], entry: Entry): Range {
  const start = entries.slice(0, entries.indexOf(entry)).reduce((sum, { text }) => sum + text.length + 1, 0);
  return { start, end: start + entry.text.length };
}

/** A letter, a patch on one sentence, and one to five edits, a quarter of them aimed at that sentence. */
export function makeTrial({ sentences, insertions }: Material, random: Random): Trial {
  const entries: Entry[] = random
    .shuffle(sentences)
    .slice(0, LETTER_SENTENCES)
    .map((sentence) => ({ ...sentence }));
  const put = (entry: Entry) => entries.splice(random.below(entries.length + 1), 0, entry);
  const take = (entry: Entry) => entries.splice(entries.indexOf(entry), 1);
  const duplicate = (entry: Entry) => put({ ...Object.assign(entry, { isCopied: true }) });

  if (random.oneIn(5)) duplicate(random.pick(entries));
  const rewordable = entries.filter(({ rewordings }) => rewordings.length > 0);
  const target = random.pick(rewordable.length > 0 ? rewordable : entries);
  const base = textOf(entries);
  const patch = { ...rangeOf(entries, target), quote: target.text, replacement: "This is the patch." };

  for (let left = 1 + random.below(MOST_EDITS); left > 0; left--) {
    const entry = random.oneIn(4) && entries.includes(target) ? target : random.pick(entries);
    const edit = random.pick(EDITS);
    // Copying a sentence and moving or deleting the original gives the same text as other edits do with the roles
    // swapped, so such a trial would have no right answer.
    if (edit === "move" && !entry.isCopied) {
      take(entry);
      put(Object.assign(entry, { isMoved: true }));
    } else if (edit === "delete" && !entry.isCopied) take(entry);
    else if (edit === "duplicate" && !entry.isMoved) duplicate(entry);
    else if (edit === "reword" && entry.rewordings.length > 0) entry.text = random.pick(entry.rewordings);
    else put({ text: random.pick(insertions), rewordings: [] });
  }
  const truth = entries.includes(target) ? rangeOf(entries, target) : null;
  return { base, current: textOf(entries), patch, truth, isReworded: target.text !== patch.quote };
}
