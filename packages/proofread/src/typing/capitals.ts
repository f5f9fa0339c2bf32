import { upperFirst } from "@sincerely/english";
import { splitSentences } from "@sincerely/prose";
import { isCommonWord } from "../spelling/rank";
import { type Change, change, isLowerCase, readWords, type Word } from "./words";

const BEFORE_A_MONTH = /^(?:in|since|until|till|from|last|next|early|late|mid|of|\d{1,2}(?:st|nd|rd|th))$/;
const BEFORE_A_NAME = /^(?:at|join|joined|joining)$/;
const BEFORE_A_PRODUCT = /^(?:use|uses|used|using|in)$/;
const LONGEST_INITIALS = 5;

/** "May" and "March" where they can only be months. */
export const monthCapitals = (words: readonly Word[]): Change[] =>
  words
    .filter(({ text }) => text === "may" || text === "march")
    .filter(({ before, after }) => BEFORE_A_MONTH.test(before) || /^\d{4}$/.test(after))
    .map((word) => change(word, `M${word.text.slice(1)}`));

/** A known name, or its first two words or more: "shoal creek" for Shoal Creek Dairy. */
export function nameCapitals(words: readonly Word[], names: readonly string[]): Change[] {
  const bare = (word = "") => word.toLowerCase().replace(/['’]/g, "");
  return names
    .flatMap((name) => name.split(/[,(]/))
    .filter((name) => !isLowerCase(name) && name !== name.toUpperCase())
    .map((name) => readWords(name.trim().replace(/^the /i, "")))
    .flatMap((parts) =>
      words.flatMap((first, at) => {
        const differs = parts.findIndex((part, step) => bare(words[at + step]?.text) !== bare(part.text));
        const same = parts.slice(0, differs < 0 ? undefined : differs);
        const telling = same.filter(({ text }) => !isLowerCase(text));
        const isWhole = differs < 0 && BEFORE_A_NAME.test(first.before);
        if (telling.length < 2 && !isWhole && telling.every(({ text }) => isCommonWord(bare(text)))) return [];
        return same.flatMap((part, step) => {
          const typed = words[at + step];
          return typed && isLowerCase(typed.text) ? change(typed, part.text) : [];
        });
      }),
    );
}

/**
 * The words that the known text never writes in lower case. One is `sure` when no heading or list explains its capital.
 * The others are names only if no dictionary has them.
 */
export function knownCapitals(words: readonly Word[], knownText: string): (Change & { sure: boolean })[] {
  const known = new Map<string, Word[]>();
  for (const word of readWords(knownText)) {
    const key = word.text.toLowerCase();
    known.get(key)?.push(word) ?? known.set(key, [word]);
  }
  return words.flatMap((word) => {
    const uses = known.get(word.text) ?? [];
    const spelt = (uses.find(({ text }) => text !== text.toUpperCase()) ?? uses[0])?.text;
    if (!spelt || uses.some(({ text }) => isLowerCase(text))) return [];
    if (isCommonWord(word.text)) {
      // "In Excel" in both texts is the product, and "I excel" is not.
      const isProduct = BEFORE_A_PRODUCT.test(word.before) && uses.some((use) => standsAlone(use, knownText));
      return isProduct ? { ...change(word, spelt), sure: true } : [];
    }
    const isShouted = spelt === spelt.toUpperCase();
    if (isShouted && spelt.length > LONGEST_INITIALS) return [];
    return { ...change(word, spelt), sure: /.\p{Lu}/u.test(spelt) };
  });
}

/** Capitalised by itself in running text: "reports in Excel for the board". */
const standsAlone = ({ start, end, before }: Word, text: string): boolean =>
  BEFORE_A_PRODUCT.test(before) &&
  !/^ \p{Lu}/u.test(text.slice(end, end + 2)) &&
  /\p{Ll}/u.test(text.charAt(start + 1));

/** A line that carries on the one before it starts no sentence. */
export function sentenceCapitals(text: string): Change[] {
  const words = readWords(text);
  return splitSentences(text).flatMap(({ start, text: sentence }) => {
    const opensAt = start + sentence.search(/[^"“‘'(]/);
    const first = words.find((word) => word.start === opensAt);
    const isWrapped = /[^.!?\s] *\n *$/.test(text.slice(Math.max(0, start - 8), start));
    return first && !isWrapped && /^\p{Ll}[\p{Ll}'’]*$/u.test(first.text) ? change(first, upperFirst(first.text)) : [];
  });
}
