import commonWords from "./common-words.json" with { type: "json" };
import { slipCost } from "./slip-cost";

const WORDS = commonWords.split(" ");
const RANKS = new Map(WORDS.map((word, index) => [word, index + 1]));
const UNRANKED = 2 * WORDS.length;
// The list comes from film subtitles. A word of the user's own resume or post is as likely as a common one.
const OWN_WORD_RANK = 300;
// A word ten times rarer is as unlikely as a slip that costs this much more.
const RARITY = 0.35;
// Among this many commonest words, rank says little.
const COMMONEST = 30;
// Harper's own first guess knows the dialect, which the list does not.
const FIRST_GUESS = 0.15;
const MAX_LENGTH_GAP = 2;
const MAX_NEW_LETTERS = 2;

/** `cost` is that of the slip alone. `score` adds how rare the word is. */
export type Guess = { word: string; cost: number; score: number; rank: number; isCommon: boolean };

export const isCommonWord = (word: string): boolean => RANKS.has(word);

export const rankOf = (word: string): number => RANKS.get(word) ?? UNRANKED;

const lettersOf = (word: string) => [...word].reduce((bits, letter) => bits | (1 << (letter.charCodeAt(0) % 32)), 0);
const LETTERS = WORDS.map(lettersOf);

function countBits(bits: number): number {
  let count = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
  return count;
}

/** What a misspelt word was meant to be, likeliest first: Harper's guesses and the common words near it. */
export function rankGuesses(typed: string, harpers: readonly string[], ownWords: ReadonlySet<string>): Guess[] {
  const lower = typed.toLowerCase();
  const letters = lettersOf(lower);
  const isNear = (word: string, itsLetters: number) =>
    Math.abs(word.length - lower.length) <= MAX_LENGTH_GAP && countBits(letters ^ itsLetters) <= MAX_NEW_LETTERS;
  const near = [
    ...WORDS.filter((word, index) => isNear(word, LETTERS[index] ?? 0)),
    ...[...ownWords].filter((word) => isNear(word, lettersOf(word))),
  ];

  // Harper's come last, so that its capitals stand: "English" for "english".
  const spellings = new Map([...near, ...harpers.toReversed()].map((word) => [word.toLowerCase(), word]));
  return [...spellings]
    .filter(([, word]) => word !== typed && (word !== lower || harpers.includes(word)))
    .map(([folded, word]) => {
      const rank = Math.min(
        RANKS.get(folded.replace(/n't$/, "")) ?? UNRANKED,
        ownWords.has(folded) ? OWN_WORD_RANK : UNRANKED,
      );
      const cost = slipCost(lower, folded);
      return {
        word,
        cost,
        rank,
        isCommon: rank < UNRANKED,
        score: cost + RARITY * Math.log10(rank + COMMONEST) - (word === harpers[0] ? FIRST_GUESS : 0),
      };
    })
    .sort((a, b) => a.score - b.score);
}
