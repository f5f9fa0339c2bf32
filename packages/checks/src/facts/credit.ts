import { findPhrase, isPastTense, lineOf, rangeOf, readFigures, type Token } from "@sincerely/english";
import type { Claim, Entry, Evidence } from "@sincerely/evidence/claims";
import { isContent, likeness, overlap, stemsOf, vocabularyOf } from "@sincerely/evidence/claims";
import type { Finding } from "../findings/finding";
import { MAKING } from "../lexicon/feats";
import { ASSISTING, LEADING } from "../lexicon/verbs";
import { restates } from "./figure-subject";

// Two words in common tie a sentence to one fact; one is chance.
const SAME_DEED = 1.75;
// A whole achievement has moved when this much of it is found only at another employer.
const MOVED = 2.5;
// A figure and one word like the fact's are enough.
const FIGURE_WEIGHT = 1.75;
const making = stemsOf(MAKING);

/** "Helped with" may not become "led", nor a plain "did". */
export function checkInflation({ tokens, words, support }: Claim, evidence: Evidence): Finding[] {
  return support.entries.flatMap((entry): Finding[] => {
    const assisting = findPhrase(entry.tokens, ASSISTING);
    if (!assisting || entry.tokens.slice(0, assisting.from).some(isContent)) return [];
    const rest = entry.tokens.slice(assisting.to);
    const ownPart = rest.findIndex(({ word }) => /^(?:by|,|;|through)$/.test(word));
    const shared = new Set((ownPart < 0 ? rest : rest.slice(0, ownPart)).filter(isContent).map(({ stem }) => stem));
    const verb =
      findLeading(tokens, shared, entry) ??
      findSoleCredit(tokens, shared, entry, rest) ??
      findMaking(tokens, shared, entry);
    if (!verb) return [];
    const object = tokens.slice(verb.from, verb.to + 8).filter((token) => words.includes(token));
    const isLedElsewhere = evidence.entries.some(
      (other) =>
        other !== entry &&
        !ASSISTING.test(lineOf(other.tokens)) &&
        other.fact.kind !== "skill" &&
        overlap(object, other) >= overlap(object, entry),
    );
    if (isLedElsewhere) return [];
    const said = entry.tokens
      .slice(assisting.from, assisting.to)
      .map(({ text }) => text.toLowerCase())
      .join(" ");
    const claimed = tokens.slice(verb.from, verb.to);
    const fixes = verb.plain
      ? [`helped ${verb.plain}`]
      : [/^(?:help|assist)/.test(said) ? `${said} with` : "contributed to"];
    const suggestions =
      claimed[0] === tokens[0] ? fixes.map((fix) => fix.replace(/^./, (first) => first.toUpperCase())) : fixes;
    return [
      {
        rule: "inflated-role",
        range: rangeOf(claimed),
        message: `Your facts say "${said}". This claims more.`,
        suggestions,
        fact: entry.fact,
      },
    ];
  });
}

type Verb = { from: number; to: number; plain?: string };

function findLeading(tokens: readonly Token[], shared: ReadonlySet<string>, entry: Entry): Verb | null {
  for (let at = 0; at < tokens.length; ) {
    const found = findPhrase(tokens.slice(at), LEADING);
    if (!found) return null;
    const [from, to] = [at + found.from, at + found.to];
    const following = tokens.slice(to, to + 9);
    const end = following.findIndex(({ word }, index) => /^[,;]$/.test(word) || (index > 1 && word === "and"));
    const object = (end < 0 ? following : following.slice(0, end)).filter(isContent);
    const isHedged = ASSISTING.test(lineOf(tokens.slice(Math.max(0, from - 6), from)));
    const isQuoted = entry.words.has(tokens[from]?.stem ?? "") && to === from + 1;
    const isSame =
      object.some(({ stem }) => shared.has(stem)) && overlap(object, entry) >= Math.min(SAME_DEED, object.length);
    // "Designed and led" goes as one, or half of the boast would stay.
    const first = tokens[from - 2];
    if (isSame && !isHedged && !isQuoted)
      return { from: first && tokens[from - 1]?.word === "and" && isPastTense(first) ? from - 2 : from, to };
    at = to;
  }
  return null;
}

const sharesCredit = (tokens: readonly Token[]): boolean =>
  ASSISTING.test(lineOf(tokens)) || /\b(?:team|we|together|alongside|colleagues)\b/.test(lineOf(tokens));

/** "Helped with the funding bid" retold as "I secured the funding", with no word of the writer's own part in it. */
function findMaking(tokens: readonly Token[], shared: ReadonlySet<string>, entry: Entry): Verb | null {
  const from = tokens.findIndex(
    (token, at) => tokens[at - 1]?.word === "i" && isPastTense(token) && making.has(token.stem),
  );
  if (from < 0 || sharesCredit(tokens)) return null;
  const ownPart = vocabularyOf(entry.tokens.filter((token) => isContent(token) && !shared.has(token.stem)));
  const following = tokens.slice(from, from + 9);
  const end = following.findIndex(({ word }) => /^(?:[,;]|for|to|during|that|which|used)$/.test(word));
  const told = (end < 0 ? following : following.slice(0, end)).filter(isContent);
  const isWhole = told.filter(({ stem }) => shared.has(stem)).length >= SAME_DEED;
  return isWhole && told.every((word) => shared.has(word.stem) || likeness(word, ownPart) === 0)
    ? { from, to: from + 1 }
    : null;
}

/** "Helped build X" retold as "I built X". */
function findSoleCredit(
  tokens: readonly Token[],
  shared: ReadonlySet<string>,
  entry: Entry,
  rest: readonly Token[],
): Verb | null {
  if (sharesCredit(tokens)) return null;
  const plain = rest[0]?.word === "to" ? rest[1] : rest[0];
  if (!plain || !/\bhelp/.test(lineOf(entry.tokens.slice(0, 3))) || /s$/.test(plain.word)) return null;
  const from = tokens.findIndex(
    (token, at) =>
      isPastTense(token) && likeness(token, vocabularyOf([plain])) > 0 && (at === 0 || tokens[at - 1]?.word === "i"),
  );
  return from >= 0 &&
    tokens.slice(from + 1).filter(({ stem }) => shared.has(stem)).length >= Math.min(SAME_DEED, shared.size - 1)
    ? { from, to: from + 1, plain: plain.word }
    : null;
}

/** An achievement stays with the employer where it happened. */
export function checkEmployer({ tokens, words, employer, mention, support }: Claim, evidence: Evidence): Finding[] {
  if (!employer) return [];
  const here = evidence.entries.filter(({ fact }) =>
    fact.position ? fact.position.employer === employer : fact.kind === "note",
  );
  const figures = readFigures(tokens).filter(({ unit }) => unit !== "year");
  const weigh = (entry: Entry, others: readonly Entry[]) =>
    words
      .filter((word) => others.every((other) => !other.words.has(word.stem)))
      .reduce((sum, word) => sum + likeness(word, entry.words), 0) +
    FIGURE_WEIGHT *
      figures.filter(
        (figure) =>
          [entry, ...others].findLastIndex((holder) => holder.figures.some((source) => restates(figure, source))) === 0,
      ).length;
  const local = support.entries.filter((entry) => here.includes(entry));
  const bestHere = Math.max(0, ...here.map((entry) => weigh(entry, [])));
  const moved = support.entries.find((entry) => {
    if (entry.fact.kind !== "achievement" || !entry.fact.position?.employer || here.includes(entry)) return false;
    const isOnlyThere = bestHere === 0 && words.length > 1 && words.every(({ stem }) => entry.words.has(stem));
    if (isOnlyThere) return true;
    return local.length > 0
      ? weigh(entry, here) >= MOVED + 1 || (weigh(entry, here) >= MOVED && weigh(entry, []) > bestHere)
      : weigh(entry, []) >= Math.max(MOVED, bestHere + 1);
  });
  const actual = moved?.fact.position?.employer;
  if (!moved || !actual) return [];
  const range = rangeOf(mention?.tokens ?? tokens);
  const possessive = /['’]s$/.exec(mention?.tokens.at(-1)?.text ?? "")?.[0] ?? "";
  const suggestions = mention && local.length === 0 ? [actual + (employer.endsWith(possessive) ? "" : possessive)] : [];
  return [
    {
      rule: "moved-achievement",
      range,
      message: `Your facts put this at ${actual}, not at ${employer}.`,
      suggestions,
      fact: moved.fact,
    },
  ];
}
