// Which stretches of a sentence claim something of the writer, by a fitted chain over its words.
import {
  isCapitalised,
  isOpenWord,
  isPastTense,
  lineOf,
  phraseFrom,
  readFigures,
  type Token,
  wordSet,
} from "@sincerely/english";
import { type Features, type Labelling, loadChain } from "@sincerely/labelling";
import weights from "../weights/stances.json";

/** Only a `claim` needs a fact behind it. `other` is a wish, an opinion, a courtesy or talk of the employer. */
export type Stance = "claim" | "denial" | "other";

export type Span = { stance: Stance; tokens: Token[] /** How likely it is to be a claim. */; chance: number };

/** A `+` goes on with the span before it. */
export const STANCE_LABELS = ["other", "claim", "claim+", "denial", "denial+"] as const;
type StanceLabel = (typeof STANCE_LABELS)[number];

/** Whose name a token is part of. */
export type Owners = ReadonlyMap<Token, "employer" | "company" | "role">;

const PERSONS = wordSet("i my me we our you your");

export function stanceFeatures(tokens: readonly Token[], owners: Owners = new Map()): Features {
  const shapes = tokens.map((token, at) => {
    if (token.kind === "number") return "0";
    if (!isOpenWord(token)) return token.word;
    return (
      owners.get(token) ??
      (at > 0 && isCapitalised(token)
        ? "Name"
        : isPastTense(token)
          ? "did"
          : token.word.endsWith("ing")
            ? "doing"
            : "x")
    );
  });
  const words = tokens.map((token, at) => (/^(?:did|doing|x)$/.test(shapes[at] ?? "") ? token.word : shapes[at]));
  const run = (of: readonly (string | undefined)[], from: number, count: number) =>
    Array.from({ length: count }, (_, step) => of[from + step] ?? "|").join(" ");
  const persons = tokens.flatMap(({ word }, at) => (PERSONS.has(word) ? at : []));
  const whole = [...new Set([...persons.map((at) => words[at]), ...owners.values()])].sort().join();
  let [last, subject, clause] = [-1, -9, 0];
  return tokens.map((_, at) => {
    if (persons.includes(at)) last = at;
    if (words[at] === "i") subject = at;
    if (tokens[at - 1]?.kind === "mark") clause = at;
    const next = persons.find((one) => one > at) ?? -9;
    const before =
      last < 0
        ? ["none", `none ${run(shapes, next, 2)}`]
        : [2, 3].flatMap((count) => [run(words, last, count), run(shapes, last, count + 1)]);
    return [
      "bias",
      ...[-2, -1, 0, 1, 2].map((step) => `w${step} ${words[at + step] ?? "|"}`),
      ...[-2, -1, 0, 1].map((step) => `ww${step} ${run(words, at + step, 2)}`),
      ...[-2, -1, 0].map((step) => `sss${step} ${run(shapes, at + step, 3)}`),
      `www ${run(words, at, 3)}`,
      `s ${shapes[at]}`,
      ...new Set(before.map((one) => `person ${one}`)),
      // "I hope to earn my licence" and "I hope to bring my licence" differ only in what governs them.
      `subject ${run(words, subject, 3)}`,
      `governs ${run(words, last - 1, 2)}`,
      `verb ${words[subject + 2]} ${shapes[at]}`,
      `verb ${words[subject + 3]} ${words[last]}`,
      `next ${run(words, next, 2)}`,
      `clause ${run(words, clause, 1)}`,
      `clause ${run(shapes, clause, 2)}`,
      `opens ${run(words, 0, 2)}`,
      `has ${whole}`,
      ...new Set(words.slice(Math.max(clause, at - 6), at).map((word) => `after ${word}`)),
      ...new Set(words.slice(at + 1, at + 7).map((word) => `before ${word}`)),
    ];
  });
}

/** It speaks to the reader, and never of the writer. */
function isOfEmployer(tokens: readonly Token[]): boolean {
  const persons = tokens.filter(({ word }) => PERSONS.has(word));
  return persons.length > 0 && persons.every(({ word }) => word.startsWith("you"));
}

/** In "AWS rather than Azure" the second name is not claimed. */
function setAsideIn(tokens: readonly Token[]): Set<Token> {
  const opensAt = (at: number) =>
    /^(?:rather than|instead of|, not|but not|though not)$/.test(lineOf(tokens.slice(at, at + 2)));
  return new Set(
    tokens.flatMap((_, at) => (opensAt(at) ? phraseFrom(tokens, at + (isOpenWord(tokens[at + 2]) ? 2 : 3)) : [])),
  );
}

const fitted = loadChain<StanceLabel>(weights);

// A draft is checked on each save, with all but one of its sentences as they were.
const MOST_REMEMBERED = 500;
const remembered = new Map<string, Labelling<StanceLabel>>();

function label(tokens: readonly Token[], owners: Owners | undefined): Labelling<StanceLabel> {
  const key = tokens.map((token) => `${token.text} ${token.word} ${owners?.get(token) ?? ""}`).join("\n");
  const labelling = remembered.get(key) ?? fitted(stanceFeatures(tokens, owners));
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  remembered.set(key, labelling);
  return labelling;
}

/** The spans of a sentence, and how likely it is to hold any claim. */
export function readStances(tokens: readonly Token[], owners?: Owners) {
  const { chance } = label(tokens, owners);
  const setAside = isOfEmployer(tokens) ? new Set(tokens) : setAsideIn(tokens);
  const claimed = tokens.map((token, at) => (setAside.has(token) ? 0 : chance(at, "claim", "claim+")));
  const figures = readFigures(tokens);
  // Half of a figure or a name would be another figure or name.
  const goesOn = (at: number) =>
    figures.some(({ from, to }) => from < at && at < to) ||
    (at > 1 && isCapitalised(tokens[at]) && isCapitalised(tokens[at - 1]));
  const spans: Span[] = [];
  for (const [at, token] of tokens.entries()) {
    const own = claimed[at] ?? 0;
    const stance = own >= 0.5 ? "claim" : chance(at, "denial", "denial+") >= 0.4 ? "denial" : "other";
    const last = spans.at(-1);
    if (last && (goesOn(at) || (last.stance === stance && chance(at, "claim") < 0.5))) {
      last.chance += (own - last.chance) / last.tokens.push(token);
    } else spans.push({ stance, tokens: [token], chance: own });
  }
  return { spans: withSetting(spans, owners), claimed };
}

/** What opens "At Orrin Foods, I ran the line" says where, and so is part of the claim. */
function withSetting(spans: readonly Span[], owners: Owners | undefined): Span[] {
  const at = spans.findIndex(({ tokens }) => tokens.some(({ word }) => word === "i"));
  const [claim, before] = [spans[at], spans.slice(0, at).flatMap(({ tokens }) => tokens)];
  const isSetting =
    /^(?:while|during|at)$/.test(before[0]?.word ?? "") &&
    before.slice(1).some(isCapitalised) &&
    !before.some((token) => token.word.startsWith("you") || (owners?.get(token) ?? "employer") !== "employer");
  return claim?.stance === "claim" && isSetting
    ? [{ ...claim, tokens: [...before, ...claim.tokens] }, ...spans.slice(at + 1)]
    : [...spans];
}
