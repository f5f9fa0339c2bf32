import { doWithout, ownSentences, readPlace, wordPatch } from "@sincerely/composer/editing";
import { type Intent, overlaps, type Patch, type Range, withQuote } from "@sincerely/core";
import { avoiding, bannedFinder, foldCase, occurrences, wordsIn } from "@sincerely/english";
import { isMisspelling } from "@sincerely/evidence";
import { applyPatches, splitSentences } from "@sincerely/prose";
import { becomes, listed, type Scene, type Step } from "./step";

/** Where the draft has these words: as typed, or else but for a slip in them. */
export function findWords(words: string, { text, selection }: Pick<Scene, "text" | "selection">): Range[] {
  const [wanted, all] = [wordsIn(foldCase(words)), wordsIn(foldCase(text))];
  const exact = occurrences(text, words);
  const near = all.flatMap(({ start }, at) => {
    const isNear = wanted.every(({ word }, step) => {
      const other = all[at + step]?.word ?? "";
      return word.replace("'", "") === other.replace("'", "") || isMisspelling(word, other);
    });
    return isNear && wanted.length > 0 ? { start, end: all[at + wanted.length - 1]?.end ?? start } : [];
  });
  return (exact.length > 0 ? exact : near).filter((range) => !selection || overlaps(range, selection));
}

const withoutOverlaps = (patches: readonly Patch[]) =>
  patches.filter((patch, at) => !patches.slice(0, at).some((earlier) => overlaps(earlier, patch)));

export const replaceAll = (text: string, ranges: readonly Range[], words: string): string =>
  applyPatches(text, withoutOverlaps(ranges.map((range) => wordPatch(text, range, words))));

/** Takes words out of the draft, in any of their forms, where a plainer word or none will do. */
export function doWithoutWords(words: readonly string[], scene: Scene): Step {
  const { text, brief } = scene;
  const allows = avoiding([...words, ...brief.neverUse]);
  const inflected = bannedFinder(words)(text).filter((range) => !scene.selection || overlaps(range, scene.selection));
  const ranges = inflected.length > 0 ? inflected : words.flatMap((one) => findWords(one, scene));
  const quoted = listed(words.map((one) => `“${one}”`));
  if (ranges.length === 0) return { notice: `This draft does not have ${quoted}.` };

  const sentences = splitSentences(text);
  const patches = ranges.flatMap((range) => {
    const { start = 0, text: sentence = "" } = sentences.find((one) => overlaps(one, range)) ?? {};
    const patch = doWithout(sentence, { start: range.start - start, end: range.end - start }, allows);
    return patch ? { ...patch, start: patch.start + start, end: patch.end + start } : [];
  });
  const left = ranges.find((range) => !patches.some((patch) => overlaps(patch, range)));
  const word = left && text.slice(left.start, left.end);
  return {
    ...becomes(applyPatches(text, withoutOverlaps(patches)), `You asked to do without ${quoted}.`),
    ...(word && {
      notice: `I have no safe word to put for “${word}”, so it is still there. Tell me one: “Change ${word} to …”.`,
    }),
  };
}

/** With several pairs, the draft settles which words are the old ones: every other one, and it has them all. */
function pairsIn({ text, slots }: Intent, scene: Scene) {
  const { old = [], new: fresh = [] } = slots;
  const all = [...old, ...fresh].sort((a, b) => text.indexOf(a) - text.indexOf(b));
  const [first, second] = [0, 1].map((side) => all.filter((_, at) => at % 2 === side)) as [string[], string[]];
  const areIn = (words: string[]) => words.every((one) => findWords(one, scene).length > 0);
  return (all.length > 2 || fresh.length === 0) && first.length === second.length && !areIn(old) && areIn(first)
    ? { old: first, fresh: second }
    : { old, fresh };
}

export async function replace(intent: Intent, scene: Scene): Promise<Step> {
  const { old, fresh } = pairsIn(intent, scene);
  if (old.length === 0)
    return { notice: "I can't tell which words to change. Say it like this: “Change steady to reliable”." };
  if (fresh.length === 0) return doWithoutWords(old, scene);

  const { text } = scene;
  const patches: Patch[] = [];
  const missing: string[] = [];
  // "Use clients for customers or users" has one new word for several, and "A or B" offers several for one.
  for (const [at, words] of old.entries()) {
    const put = fresh[at] ?? fresh[0] ?? "";
    const ranges = findWords(words, scene);
    const [place, second] = ranges.length > 0 ? [] : (readPlace(words, text).ranges ?? []);
    const sentences = place && !second ? ownSentences(await scene.mend(put)) : undefined;
    if (place && sentences?.opensWhole) patches.push({ ...withQuote(text, place), replacement: sentences.text });
    else if (ranges.length > 0) patches.push(...outside(put, ranges, text).map((range) => wordPatch(text, range, put)));
    else missing.push(`“${words}”`);
  }
  // One that is missing may mean that the pairs were misread, so none is made.
  if (missing.length > 0) return { notice: `This draft does not have ${listed(missing)}, so I replaced nothing.` };
  return becomes(
    applyPatches(text, withoutOverlaps(patches)),
    `You asked for ${listed(fresh.map((words) => `“${words}”`))}.`,
  );
}

/** "Acme" becomes "Acme Foods" only where it is not that already. */
function outside(words: string, ranges: readonly Range[], text: string): Range[] {
  const standing = occurrences(text, words).filter(({ start, end }) => text.slice(start, end) === words);
  return ranges.filter((range) => !standing.some(({ start, end }) => start <= range.start && range.end <= end));
}
