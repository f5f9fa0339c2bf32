import { type Embedder, similarity, sumOf } from "@sincerely/core";
import { readTerms, wordsOf } from "@sincerely/english";
import { aliasesOf, nearSynonymsOf, sensesOf } from "@sincerely/english/synonyms";
import { distance } from "fastest-levenshtein";
import { PLAIN_TERMS } from "../wording/plain-terms";

/** Indexes of the texts. */
export type Named = {
  /** The one that is meant, when that is plain. */
  sure: number | undefined;
  /** Those that have every word. */
  whole: number[];
  /** Those worth asking about, likeliest first. */
  likely: number[];
};

const WORTH = { same: 1, misspelt: 0.9, synonym: 0.7, related: 0.5, plainWord: 0.5 };
// Scores add the share of the words that a text has to its likeness in meaning.
const BY_WORDS = { sure: 0.5, lead: 0.15, likely: 0.2 };
const BY_MEANING = { sure: 0.42, lead: 0.1, likely: 0.22 };
const MAX_LIKELY = 3;
// Embedding takes some milliseconds a text, and a reply should not wait for hundreds.
const MAX_EMBEDDED = 40;

/** Whether two words are one, but for a slip of the finger or an ending. */
export function isMisspelling(typed: string, word: string): boolean {
  const length = Math.min(typed.length, word.length);
  if (length < 5 || typed[0] !== word[0] || /\d/.test(typed)) return false;
  const isShuffled = [...typed].sort().join("") === [...word].sort().join("");
  return distance(typed, word) <= (length >= 8 || isShuffled ? 2 : 1);
}

const keysOf = (text: string) =>
  readTerms(text).flatMap(({ text: word, term }) => {
    const figure = /^\d/.test(word) && word.replaceAll(",", "");
    return figure || term ? { word: word.toLowerCase(), term: figure || term || "" } : [];
  });

function worthIn({ word, term }: { word: string; term: string }, terms: readonly string[], words: readonly string[]) {
  const sharesGroup = (groupsOf: (stem: string) => readonly string[]) =>
    groupsOf(term).some((group) => terms.some((other) => groupsOf(other).includes(group)));
  if (terms.includes(term) || sharesGroup(aliasesOf)) return WORTH.same;
  if (words.some((other) => isMisspelling(word, other))) return WORTH.misspelt;
  if (
    terms.some(
      (other) => Math.min(term.length, other.length) >= 4 && (other.startsWith(term) || term.startsWith(other)),
    )
  )
    return WORTH.misspelt;
  if (nearSynonymsOf(term).some((synonym) => terms.includes(synonym))) return WORTH.synonym;
  return sharesGroup(sensesOf) ? WORTH.related : 0;
}

/** Which of some texts a few loose words mean, as "the thing about people quitting" means a line on turnover. */
export async function findNamed(words: string, texts: readonly string[], { meaningOf }: Embedder): Promise<Named> {
  const read = texts.map((text) => ({ terms: keysOf(text).map(({ term }) => term), words: wordsOf(text) }));
  const wanted = keysOf(words).map((key) => {
    const worths = read.map((text) => worthIn(key, text.terms, text.words));
    const spread = Math.max(1, worths.filter((worth) => worth >= WORTH.misspelt).length);
    return { worths, weight: (PLAIN_TERMS.has(key.term) ? WORTH.plainWord : 1) / spread ** 0.3 };
  });
  const total = sumOf(wanted, ({ weight }) => weight) || 1;
  const ranked = texts
    .map((text, at) => ({ text, at, score: sumOf(wanted, ({ worths, weight }) => weight * (worths[at] ?? 0)) / total }))
    .sort((a, b) => b.score - a.score);
  const whole = ranked.filter(({ score }) => score >= WORTH.misspelt).map(({ at }) => at);

  // The words have settled it, and embedding takes time.
  if (whole.length === 1) return { sure: whole[0], whole, likely: whole };
  if (meaningOf) {
    const meaning = await meaningOf(words);
    for (const one of ranked.slice(0, MAX_EMBEDDED)) one.score += similarity(meaning, await meaningOf(one.text));
    ranked.sort((a, b) => b.score - a.score);
  }
  const from = meaningOf ? BY_MEANING : BY_WORDS;
  const [best, next] = ranked;
  const isSure = best && best.score >= from.sure && best.score - (next?.score ?? 0) >= from.lead;
  return {
    sure: isSure ? best.at : undefined,
    whole: whole.sort((a, b) => a - b),
    likely: ranked.flatMap(({ at, score }) => (score >= from.likely ? at : [])).slice(0, MAX_LIKELY),
  };
}
