import { diffArrays } from "diff";
import { countWords } from "../../length";

// The diff's cost grows with the square of this. Past it, every word counts as changed.
const MAX_DIFFERENCES = 1500;

/** The words that were put in, taken out or replaced. A word that replaces another is one change. */
export function countChangedWords(before: string, after: string): number {
  const wordsOf = (text: string) => text.match(/\S+/g) ?? [];
  const changes = diffArrays(wordsOf(before), wordsOf(after), { maxEditLength: MAX_DIFFERENCES });
  if (!changes) return Math.max(countWords(before), countWords(after));
  return changes.reduce((sum, { added, removed, value }, at) => {
    const replaced = added && changes[at - 1]?.removed ? (changes[at - 1]?.value.length ?? 0) : 0;
    return sum + (added || removed ? Math.max(0, value.length - replaced) : 0);
  }, 0);
}
