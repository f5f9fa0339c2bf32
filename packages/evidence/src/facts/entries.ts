import { type Fact, factKey, hashOf, sumOf } from "@sincerely/core";
import { type Figure, readFigures, type Token, tokenize } from "@sincerely/english";
import { splitSentences } from "@sincerely/prose";
import { readStances } from "../wording/stances";
import { contentOf, keysOf, likeness, type Vocabulary, vocabularyOf } from "./likeness";

export type Position = NonNullable<Fact["position"]>;

/** A fact, read once. A long one, such as a story, is an entry for each of its sentences. */
export type Entry = {
  fact: Fact;
  key: string;
  text: string;
  /** Their offsets are positions in the fact's text. */
  tokens: Token[];
  figures: Figure[];
  words: Vocabulary;
  wordsWithJob: Vocabulary;
};

export type Entries = ReturnType<typeof readEntries>;

const LONGEST_ENTRY = 220;

// A revision checks many versions of a draft against the same facts.
const entriesByFact = new WeakMap<Fact, Entry[]>();

/** Changes whenever a fact does. */
export const basisOfFacts = (facts: readonly Fact[]): string =>
  hashOf(facts.map(({ text, position }) => `${position?.employer} ${text}`).join("\n")).toString(36);

/** The facts, indexed by their words. */
export function readEntries(facts: readonly Fact[]) {
  const all = facts.flatMap((fact) => {
    const entries = entriesByFact.get(fact) ?? entriesOf(fact);
    entriesByFact.set(fact, entries);
    return entries;
  });
  const byKey = new Map<string, Entry[]>();
  for (const entry of all) {
    for (const key of entry.words) byKey.get(key)?.push(entry) ?? byKey.set(key, [entry]);
  }
  const alike = new Map<string, Map<Entry, number>>();
  const byFactKey = new Map(all.map(({ key, fact }) => [key, fact]));
  return {
    all,
    words: new Set(all.flatMap(({ wordsWithJob }) => [...wordsWithJob])),
    factOf: (key: string | null): Fact | undefined => byFactKey.get(key ?? ""),
    basis: basisOfFacts(facts),
    /** The entries that hold this word or one like it, and how near it they come. */
    like(token: Token): ReadonlyMap<Entry, number> {
      const found =
        alike.get(token.stem) ??
        new Map(
          keysOf(token)
            .toReversed()
            .flatMap(([key, worth]) => (byKey.get(key) ?? []).map((entry) => [entry, worth] as const)),
        );
      alike.set(token.stem, found);
      return found;
    },
    /** A word that is all over the resume, such as "patient" in a nurse's, picks out no line. */
    weightOf: ({ stem }: Token): number => 1 / Math.sqrt(Math.max(1, byKey.get(stem)?.length ?? 0)),
  };
}

function entriesOf(fact: Fact): Entry[] {
  const { title, employer } = fact.position ?? {};
  const job = tokenize([title, employer, fact.section].join(" "));
  const isSplit = fact.kind === "note" || fact.kind === "summary" || fact.text.length > LONGEST_ENTRY;
  return (isSplit ? splitSentences(fact.text) : [{ text: fact.text, start: 0 }]).map(({ text, start }) => {
    // The end of a date range says nothing about presenting.
    const all = tokenize(text.replace(/(?<=\d ?(?:to|[-–—]) ?)present\b/gi, "now    "), start);
    const tokens = fact.kind === "note" || (!fact.position && all[0]?.word === "i") ? assertedIn(all) : all;
    const initials = initialsIn(text);
    return {
      fact,
      key: factKey(fact),
      text,
      tokens,
      figures: readFigures(fact.kind === "position" ? tokenize(`${title} at ${employer}`) : tokens),
      words: new Set([...vocabularyOf(tokens), ...initials]),
      wordsWithJob: new Set([...vocabularyOf([...tokens, ...job]), ...initials]),
    };
  });
}

/** A post may know "Nursing and Midwifery Council" only as "NMC". */
const initialsIn = (text: string): string[] =>
  (text.match(/\p{Lu}\p{Ll}+(?: (?:of |and |for )?\p{Lu}\p{Ll}+){2,9}/gu) ?? []).map((name) =>
    name.replace(/\P{Lu}/gu, "").toLowerCase(),
  );

/** "I have never used Rust" and "I want to learn Rust" are no evidence of Rust. */
function assertedIn(tokens: readonly Token[]): Token[] {
  return readStances(tokens).spans.flatMap(({ stance, tokens: own }) => {
    const wish = stance === "other" ? own.findIndex(({ word }) => word === "learn") : -1;
    return stance === "denial" ? [] : own.slice(0, wish < 0 ? undefined : wish);
  });
}

/** `score` is in words: a rare one that is there as it stands counts 1. */
export type Near = { entry: Entry; score: number };

/** The entries that share words with these, nearest first. */
export function nearest(tokens: readonly Token[], entries: Entries): Near[] {
  const scores = new Map<Entry, number>();
  for (const word of contentOf(tokens)) {
    const weight = entries.weightOf(word);
    for (const [entry, worth] of entries.like(word)) scores.set(entry, (scores.get(entry) ?? 0) + weight * worth);
  }
  return [...scores].map(([entry, score]) => ({ entry, score })).sort((a, b) => b.score - a.score);
}

// Embedding takes some milliseconds a line.
const MOST_EMBEDDED = 120;

/** The entries worth embedding. Of a longer resume, those that share words come first. */
export const toEmbed = (near: readonly Near[], { all }: Entries): Entry[] =>
  [...new Set([...near.map(({ entry }) => entry), ...all])].slice(0, MOST_EMBEDDED);

// A claim is traced when its lines hold this share of its words. A further line must add this many.
const TRACED = { share: 0.4, further: 1.7 };
const RIVALS = 6;

/** The few lines that between them hold these words, best first. None when too much is left over. */
export function accountFor(tokens: readonly Token[], near: readonly Near[]): Entry[] {
  const words = contentOf(tokens);
  const chosen: Entry[] = [];
  let held = words.map(() => 0);
  for (const { entry } of near.slice(0, RIVALS)) {
    const withIt = words.map((word, at) => Math.max(held[at] ?? 0, likeness(word, entry.wordsWithJob)));
    const gain = sumOf(withIt, (worth, at) => worth - (held[at] ?? 0));
    if (chosen.length > 0 && gain < (entry.fact.kind === "skill" ? 1 : TRACED.further)) continue;
    chosen.push(entry);
    held = withIt;
  }
  return sumOf(held, (worth) => worth) >= TRACED.share * words.length ? chosen : [];
}
