import type { Fact, Job, Verdicts, Vouch } from "@sincerely/core";
import { lineOf, readFigures, type Token, tokenize } from "@sincerely/english";
import { splitSentences } from "@sincerely/prose";
import { readEntries } from "../facts/entries";
import { pairsOf, vocabularyOf } from "../facts/likeness";

/** What a draft's claims are held against. */
export type Grounds = {
  facts: Fact[];
  job: Job;
  author: { name: string | null; location?: string | null };
  /** `2026-12-25`. Lengths of service are worked out from it. */
  today: string;
  /** What the readers have found. A sentence with no verdict is checked by code alone. */
  verdicts?: Verdicts;
  vouched?: Vouch[];
};

export type Material = ReturnType<typeof readMaterial>;

/** The facts and the post, read once for all the sentences of a draft. */
export function readMaterial(grounds: Grounds) {
  const { facts, job, author } = grounds;
  const entries = readEntries(author.location ? [...facts, homeOf(author.location)] : facts);
  const positions = [
    ...new Map(
      facts.flatMap(({ position }) => (position ? [[JSON.stringify(position), position] as const] : [])),
    ).values(),
  ];
  const places = positions.map(({ location }) => location ?? "");
  return {
    ...grounds,
    entries,
    positions,
    employers: [...new Set(positions.flatMap(({ employer }) => employer ?? []))].map(named),
    words: new Set([...entries.words, ...vocabularyOf(tokenize([author.name, ...places].join(" ")))]),
    /** The fact that each sentence repeats word for word. */
    verbatim: new Map(
      facts.flatMap((fact) => splitSentences(fact.text).map(({ text }) => [wordingOf(tokenize(text)), fact] as const)),
    ),
    post: readPost(job),
  };
}

/** The resume's address is no fact that a letter is built on, but a letter may state it. */
export const homeOf = (location: string): Fact => ({
  id: "home",
  kind: "other",
  text: `I live in ${location}`,
  position: null,
  section: null,
});

export const wordingOf = (tokens: readonly Token[]): string => lineOf(tokens.filter(({ kind }) => kind !== "mark"));

const named = (name: string) => ({ name, tokens: tokenize(name) });

function readPost({ text, company, role, recipient, reference, about, duties, requirements, otherCompanies }: Job) {
  const tokens = tokenize(
    [text, company, role, recipient, reference, ...about, ...duties, ...requirements].join("\n;"),
  );
  const asked = tokenize([...requirements, ...duties].join(" ; "));
  const isInsideSentence = (token: Token, before: Token | undefined) =>
    /^[\p{Ll},]/u.test(before?.text ?? "") && text[token.start - 1] === " ";
  return {
    tokens,
    words: vocabularyOf(tokens),
    figures: readFigures(tokens),
    company: named(company ?? ""),
    role: named(role ?? ""),
    otherCompanies: otherCompanies.map(named),
    /** Stems that the post capitalises inside a sentence. */
    names: new Set(
      tokens
        .filter((token, at) => /^\p{Lu}/u.test(token.text) && isInsideSentence(token, tokens[at - 1]))
        .map(({ stem }) => stem),
    ),
    asked: vocabularyOf(asked),
    askedPairs: new Set(pairsOf(asked)),
  };
}
