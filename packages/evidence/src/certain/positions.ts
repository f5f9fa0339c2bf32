// A title and an achievement stay with the employer where they were.
import {
  isCapitalised,
  lineOf,
  phraseFrom,
  rangeOf,
  readFigures,
  type Token,
  tokenize,
  wordSet,
} from "@sincerely/english";
import type { Fault } from "../claims/fault";
import type { Material } from "../claims/material";
import type { Claim, Statement } from "../claims/statement";
import { restates } from "./arithmetic";

/** Words that raise a title. */
const RANKS = wordSet(`
  senior lead head chief principal director manager supervisor executive president vp deputy partner founder owner foreman
  superintendent captain chair dean controller leader ceo cto cfo coo
`);
/** Words that lower one, so that to drop them raises it. */
const JUNIOR = wordSet("assistant junior trainee apprentice student deputy associate sous acting interim");
const ABBREVIATED: Readonly<Record<string, string>> = { sr: "senior", snr: "senior", mgr: "manager" };
const BEFORE_TITLE =
  /(?:(?<!such |well |same |known )\bas|\bi (?:am|was|became|have been)(?: currently| now| also| later)?|\bpromoted(?: me)? to|\b(?:role|position|title|post|job|designation) (?:of|is|was)|\bappointed)(?: (?:an?|the|its|their))?$/;

/** A rank that the writer gives themselves must be in a title that they held, at the employer named. */
export function checkTitles(
  { tokens, mention }: Claim,
  { owners }: Statement,
  { positions, entries, facts }: Material,
): Fault[] {
  const held = positions.filter(({ employer }) => !mention || employer === mention.name);
  const ranksIn = (words: readonly Token[]) =>
    words.map(({ word }) => ABBREVIATED[word] ?? word).filter((word) => RANKS.has(word));
  return tokens.flatMap((_, at): Fault[] => {
    if (!BEFORE_TITLE.test(lineOf(tokens.slice(Math.max(0, at - 4), at)))) return [];
    const phrase = phraseFrom(tokens, at).filter((token) => owners.get(token) !== "employer");
    const isFormal = isCapitalised(phrase[0]);
    const end = phrase.findIndex((token) =>
      isFormal ? !isCapitalised(token) : token.word.endsWith("ing") && token !== phrase[0],
    );
    const title = end < 0 ? phrase : phrase.slice(0, end);
    const ranks = ranksIn(title);
    const isTitled = held.some((position) =>
      ranks.every((rank) => ranksIn(tokenize(position.title ?? "")).includes(rank)),
    );
    const isWhole = (own: readonly Token[]) =>
      !own.some(({ word }, place) => JUNIOR.has(word) && lineOf(own.slice(place + 1)).startsWith(lineOf(title)));
    const namesakes = held
      .map((position) => tokenize(position.title ?? ""))
      .filter((own) => lineOf(own).includes(lineOf(title)));
    const isRaised = isFormal && namesakes.length > 0 && !namesakes.some(isWhole);
    // A summary, a note or a line such as "Acting team leader" names a post too.
    const isTold = () =>
      entries.all.some(
        ({ fact, tokens: own }) =>
          (!mention || fact.kind !== "position") && lineOf(own).includes(lineOf(title.slice(-2))),
      );
    if (!isRaised && (ranks.length === 0 || held.length === 0 || isTitled || isTold())) return [];
    const suggestions = held.flatMap((position) => position.title ?? []).slice(0, mention ? undefined : 1);
    return [
      {
        rule: "unknown-title",
        isCertain: isFormal && held.every((position) => position.title),
        range: rangeOf(title),
        message: `Your facts do not show this title${mention ? ` at ${mention.name}` : ""}.`,
        suggestions,
        fact: facts.find(({ kind, position }) => kind === "position" && position?.title === suggestions[0]),
      },
    ];
  });
}

// In shared words: how far the line at another employer must lead the best one here.
const LEAD = { likely: 1.2, sure: 2.5 };
// A figure that only that line holds counts as this many words.
const FIGURE_WORTH = 1.2;

export function checkEmployer({ tokens, employer, mention, near }: Claim, { entries }: Material): Fault[] {
  if (!employer) return [];
  const figures = readFigures(tokens).filter(({ unit }) => unit !== "year");
  const holders = figures.map((figure) =>
    entries.all.filter((entry) => entry.figures.some((source) => restates(figure, source))),
  );
  const scored = near
    .map(({ entry, score }) => ({
      fact: entry.fact,
      score: score + FIGURE_WORTH * holders.filter((own) => own.length === 1 && own[0] === entry).length,
    }))
    .sort((a, b) => b.score - a.score);
  const here =
    scored.find(({ fact }) => (fact.position ? fact.position.employer === employer : fact.kind !== "skill"))?.score ??
    0;
  const moved = scored.find(({ fact }) => fact.kind === "achievement" && fact.position?.employer !== employer);
  const actual = moved?.fact.position?.employer;
  if (!moved || !actual || moved.score - here < LEAD.likely || moved.score < 2 * here) return [];
  const possessive = /['’]s$/.exec(mention?.tokens.at(-1)?.text ?? "")?.[0] ?? "";
  return [
    {
      rule: "moved-achievement",
      isCertain: mention !== null && moved.score - here >= LEAD.sure,
      range: rangeOf(mention?.tokens ?? tokens),
      message: `Your facts put this at ${actual}, not at ${employer}.`,
      suggestions: mention && here < LEAD.likely ? [actual + (employer.endsWith(possessive) ? "" : possessive)] : [],
      fact: moved.fact,
    },
  ];
}

const HELPED = /\b(?:help(?:ed|s)?|assist(?:ed|s)?|contributed|observed|shadowed|took part|part of|one of)\b/;
const LED = wordSet(
  "led lead ran run managed directed headed oversaw owned spearheaded drove designed supervised charge",
);
// The retold line must share a word with the claim, and the next line less than this share of what it does.
const RIVAL_SHARE = 0.8;

/** To have led is a rank too, where the line that is retold says "helped". */
export function checkPart({ tokens, near: [best, next] }: Claim): Fault[] {
  if (!best || best.score < 1 || (next?.score ?? 0) >= best.score * RIVAL_SHARE) return [];
  const verb = tokens.find(({ word, stem }) => LED.has(word) && !best.entry.words.has(stem));
  if (!verb || !HELPED.test(lineOf(best.entry.tokens)) || HELPED.test(lineOf(tokens))) return [];
  const message = "Your facts say that you had a part in this. Did you lead it?";
  return [{ rule: "inflated-role", isCertain: false, range: rangeOf([verb]), message, fact: best.entry.fact }];
}
