import { diffArrays } from "diff";
import { countWords } from "../../length";
import { MAX_DIFFERENCES } from "./trace-edit";

/** The words that were put in, taken out or replaced. A word that replaces another is one change. Past the diff's bound, all count. */
export function countChangedWords(before: string, after: string): number {
  const wordsOf = (text: string) => text.match(/\S+/g) ?? [];
  const changes = diffArrays(wordsOf(before), wordsOf(after), { maxEditLength: MAX_DIFFERENCES });
  if (!changes) return Math.max(countWords(before), countWords(after));
  return changes.reduce((sum, { added, removed, value }, at) => {
    const replaced = added && changes[at - 1]?.removed ? (changes[at - 1]?.value.length ?? 0) : 0;
    return sum + (added || removed ? Math.max(0, value.length - replaced) : 0);
  }, 0);
}
