import type { Fact, Job } from "@sincerely/core";
import { type Figure, isOpenWord, lineOf, readFigures, type Token, tokenize } from "@sincerely/english";
import { kinOf } from "@sincerely/english/synonyms";
import { splitSentences } from "@sincerely/prose";
import { readClauses } from "./clauses";
import { isContent, keysOf, kinship, type Vocabulary, vocabularyOf } from "./meaning";
import { DENIAL, WISH } from "./stances";

export type Position = NonNullable<Fact["position"]>;

/** A fact, read once. */
export type Entry = { fact: Fact; tokens: Token[]; figures: Figure[]; words: Vocabulary; wordsWithJob: Vocabulary };

type Material = { facts: Fact[]; job: Job; author: { name: string | null }; today: string };

export type Evidence = ReturnType<typeof readEvidence>;

/** The facts and the post in the form that the rules consult. */
export function readEvidence({ facts, job, author, today }: Material) {
  const entries = facts.map(readFact);
  const entriesByKey = new Map<string, Entry[]>();
  for (const entry of entries) {
    for (const key of entry.words) entriesByKey.get(key)?.push(entry) ?? entriesByKey.set(key, [entry]);
  }
  const positions = [
    ...new Map(
      facts.flatMap(({ position }) => (position ? [[JSON.stringify(position), position] as const] : [])),
    ).values(),
  ];
  const alike = new Map<string, Map<Entry, number>>();
  const places = positions.map(({ location }) => location ?? "");
  return {
    entries,
    positions,
    employers: [...new Set(positions.flatMap(({ employer }) => employer ?? []))].map((name) => ({
      name,
      tokens: tokenize(name),
    })),
    words: new Set([
      ...entries.flatMap(({ wordsWithJob }) => [...wordsWithJob]),
      ...vocabularyOf(tokenize([author.name, ...places].join(" "))),
    ]),
    /** The facts that hold this word or one like it, and how near it they come. Worked out once for each stem. */
    entriesLike(token: Token): ReadonlyMap<Entry, number> {
      const found =
        alike.get(token.stem) ??
        new Map(
          [...keysOf(token), ...kinOf(token)]
            .flatMap((key) => entriesByKey.get(key) ?? [])
            .map((entry) => [entry, kinship(token, entry.words)]),
        );
      alike.set(token.stem, found);
      return found;
    },
    /** The fact that each sentence repeats word for word. */
    verbatim: new Map(
      facts.flatMap((fact) => splitSentences(fact.text).map(({ text }) => [wordingOf(tokenize(text)), fact] as const)),
    ),
    post: readPost(job),
    job,
    today,
  };
}

export const wordingOf = (tokens: readonly Token[]): string => lineOf(tokens.filter(({ kind }) => kind !== "mark"));

function readFact(fact: Fact): Entry {
  const tokens = fact.kind === "note" ? assertedIn(fact.text) : tokenize(fact.text);
  const { title, employer } = fact.position ?? {};
  return {
    fact,
    tokens,
    figures: fact.kind === "position" ? readFigures(tokenize(`${title}, ${employer}`)) : readFigures(tokens),
    words: vocabularyOf(tokens),
    wordsWithJob: vocabularyOf([...tokens, ...tokenize([title, employer, fact.section].join(" "))]),
  };
}

/** "I have never used Rust" and "I want to learn Rust" are no evidence of Rust. */
function assertedIn(note: string): Token[] {
  return splitSentences(note).flatMap(({ text, start }) =>
    readClauses(tokenize(text, start), new Set(), () => "claim").flatMap(({ stance, tokens }) => {
      const line = lineOf(tokens);
      const isLacking = (stance === "denial" && DENIAL.test(line)) || (WISH.test(line) && /\blearn/.test(line));
      return isLacking ? [] : tokens;
    }),
  );
}

function readPost(job: Job) {
  const tokens = tokenize(
    [
      job.text,
      job.company,
      job.role,
      job.recipient,
      job.reference,
      ...job.about,
      ...job.duties,
      ...job.requirements,
    ].join("\n;"),
  );
  const asked = tokenize([...job.requirements, ...job.duties].join(" ; "));
  return {
    tokens,
    words: vocabularyOf(tokens),
    figures: readFigures(tokens),
    company: tokenize(job.company ?? ""),
    otherCompanies: job.otherCompanies.map((name) => ({ name, tokens: tokenize(name) })),
    role: tokenize(job.role ?? ""),
    /** Stems that the post capitalises inside a sentence. */
    names: new Set(
      tokens
        .filter((token, at) => /^\p{Lu}/u.test(token.text) && isInsideSentence(token, tokens[at - 1], job.text))
        .map(({ stem }) => stem),
    ),
    asked: new Set(asked.filter(isContent).map(({ stem }) => stem)),
    askedPairs: new Set(
      asked.flatMap((token, at) => (isOpenWord(token) ? `${token.stem} ${asked[at + 1]?.stem}` : [])),
    ),
  };
}

const isInsideSentence = (token: Token, before: Token | undefined, text: string): boolean =>
  /^[\p{Ll},]/u.test(before?.text ?? "") && text[token.start - 1] === " ";
