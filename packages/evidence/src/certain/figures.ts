import {
  type Figure,
  isCapitalised,
  isOpenWord,
  isPastTense,
  lineOf,
  phraseBefore,
  phraseFrom,
  readFigures,
  type Token,
} from "@sincerely/english";
import type { Fault } from "../claims/fault";
import type { Material } from "../claims/material";
import type { Claim, Statement } from "../claims/statement";
import type { Entry } from "../facts/entries";
import { shareKnown, vocabularyOf } from "../facts/likeness";
import { followsFrom, isSameKind, restates } from "./arithmetic";
import { checkDate, checkTenure, isTenure } from "./dates";

// A claim retells a few lines at most.
const RETOLD_LINES = 3;
// In shared words. From here a claim is surely about the line, and from half of it perhaps.
const SAME_LINE = 2;
// In shared words: how far the retold line must lead every line that holds the figure.
const LEAD = 1;
// One figure is not taken for a slip of another that is this many times larger, unless they count the same thing.
const FARTHEST = 12;
// More lines with figures than a real resume has.
const MOST_TRIED = 40;
// A number up to this one may count things that the resume lists and does not count.
const COUNTABLE = 10;

/** Every figure must be in a fact, or follow from one. What it measures there is a matter of meaning. */
export function checkFigures(claim: Claim, statement: Statement, material: Material): Fault[] {
  const said = readFigures(statement.tokens);
  return figuresOf(claim.tokens).flatMap((figure) => {
    if (figure.unit === "year") return checkDate(figure, claim, material);
    const holders = material.entries.all.filter(
      (entry) =>
        entry.figures.some((source) => restates(figure, source)) &&
        mayHold(entry, claim) &&
        !isChance(figure, entry, claim),
    );
    if (isTenure(figure, claim, material)) return checkTenure(figure, claim, holders, material);
    const rival = findRival(figure, claim, said);
    return holders.length > 0
      ? checkPlace(figure, claim, holders, rival)
      : checkUnstated(figure, claim, rival, material);
  });
}

/** "40 engineers" is no rounding of "38 adults": a bare figure is rounded only from a line that the claim retells. */
const isChance = ({ bound, amount, unit }: Figure, entry: Entry, { near }: Claim): boolean =>
  bound === "exact" &&
  unit === "count" &&
  !entry.figures.some((source) => source.amount === amount) &&
  !near.some((one) => one.entry === entry && one.score >= LEAD);

/** The number in a skill, such as "Sage 50", is part of its name. */
function mayHold({ fact, tokens }: Entry, claim: Claim): boolean {
  const words = tokens.filter(isOpenWord);
  return (
    fact.kind !== "skill" ||
    words.length === 0 ||
    words.some(({ stem }) => claim.tokens.some((token) => token.stem === stem))
  );
}

/** A figure that some line holds is in doubt where the claim retells another line, which has a figure of its own there. */
function checkPlace(figure: Figure, claim: Claim, holders: readonly Entry[], rival: Rival | undefined): Fault | [] {
  const swapped = holders.length === 1 && holders[0] && otherEnd(figure, claim.tokens, holders[0]);
  if (swapped) return changed(figure, swapped, true);
  const [best] = claim.near;
  if (holders.length === 1 && holders[0] && isRelabelled(figure, claim, holders[0])) {
    const message = "Your facts give this figure for something else. Is it true?";
    return { rule: "misplaced-figure", isCertain: false, range: figure, message, fact: holders[0].fact };
  }
  if (!best || !rival || followsFrom(figure, rival.entry.figures)) return [];
  const scoreOf = (entry: Entry) => nearestWithout(figure, claim, entry);
  const isNamedThere = holders.some((entry) => names(figure, claim, entry));
  const isMisplaced = holders.includes(rival.entry)
    ? rival.isSure && rival.isNamed && !isNamedThere && !isPartOf(figure, rival)
    : rival.entry === best?.entry &&
      holders.every((entry) => scoreOf(entry) + LEAD < best.score) &&
      (rival.isNamed || !isNamedThere);
  return isMisplaced ? changed(figure, rival, false) : [];
}

/** "Cut costs by 40%", where the one line with 40% cut something else by it. */
function isRelabelled(figure: Figure, { tokens }: Claim, entry: Entry): boolean {
  const subjectOf = (own: readonly Token[], { from }: Figure) =>
    own[from - 1]?.word === "by"
      ? phraseBefore(own, from - 1)
          .filter((token) => !isPastTense(token))
          .slice(-2)
      : [];
  const source = entry.figures.find((one) => one.unit === "percent" && one.value === figure.value);
  const [said, meant] = [subjectOf(tokens, figure), source ? subjectOf(entry.tokens, source) : []];
  const vocabulary = vocabularyOf(tokens);
  return (
    said.length > 0 && meant.length > 0 && shareKnown(said, entry.words) === 0 && shareKnown(meant, vocabulary) === 0
  );
}

/** "18 credits" is fair for "18 of 30 credits". */
const isPartOf = (figure: Figure, { entry }: Rival): boolean =>
  entry.figures.some((own) => restates(figure, own) && entry.tokens[own.to]?.word === "of");

/** How near a line is to the claim, the figure itself aside. */
const nearestWithout = ({ from, to }: Figure, { near, tokens }: Claim, entry: Entry): number =>
  (near.find((one) => one.entry === entry)?.score ?? 0) -
  Number(tokens.slice(from, to).some(({ stem }) => entry.words.has(stem)));

function checkUnstated(
  figure: Figure,
  claim: Claim,
  rival: Rival | undefined,
  { entries, post }: Material,
): Fault | [] {
  const follows = (entry: Entry) => followsFrom(figure, entry.figures);
  if (claim.near.slice(0, RETOLD_LINES).some(({ entry }) => follows(entry))) return [];
  const isWords = claim.tokens.slice(figure.from, figure.to).every(({ kind }) => kind !== "number");
  const isRough = figure.bound === "scale" || (isWords && figure.unit === "percent");
  if (rival?.isSure) return changed(figure, rival, !isRough);
  // A free retelling may share no word with its line, so the arithmetic of any line may be meant.
  const mayFollow = () =>
    entries.all
      .filter(({ figures }) => figures.length > 0)
      .slice(0, MOST_TRIED)
      .some(follows);
  if (isWords && mayFollow()) return [];
  // A count may be worked out from words, as "26 payrolls" is from "biweekly".
  const isCertain =
    (figure.unit === "percent" || figure.unit === "money") &&
    !isRough &&
    !isWords &&
    !post.figures.some((source) => restates(figure, source)) &&
    !claim.near.slice(0, MOST_TRIED).some(({ entry }) => follows(entry));
  if (rival && !isCertain) return changed(figure, rival, false);
  const isSlight = figure.unit === "time" || (figure.unit === "count" && figure.amount <= COUNTABLE);
  if (isWords && (isSlight || isRough)) return [];
  const fact = (rival ?? claim.near[0])?.entry.fact;
  return { rule: "new-figure", isCertain, range: figure, message: "This figure is not in your facts.", fact };
}

/** With "four in five" as a share, and without what only looks like a quantity. */
function figuresOf(tokens: readonly Token[]): Figure[] {
  const figures = readFigures(tokens);
  const isShare = (part?: Figure, whole?: Figure) =>
    part?.unit === "count" &&
    whole?.unit === "count" &&
    part.value < whole.value &&
    whole.value <= 100 &&
    /^(?:\w+ )?(?:(?:in|out of)(?: every)?|of every)$/.test(lineOf(tokens.slice(part.to, whole.from)));
  return figures.flatMap((figure, at): Figure[] => {
    const next = figures[at + 1];
    if (isShare(figures[at - 1], figure)) return [];
    if (next && isShare(figure, next) && next.value >= 3) {
      const value = (100 * figure.value) / next.value;
      return [{ ...figure, to: next.to, end: next.end, unit: "percent", bound: "about", value, amount: value }];
    }
    const around = lineOf(tokens.slice(Math.max(0, figure.from - 3), figure.to + 2));
    const isIdiom = /24 \/ 7|\/ 7\b|\b1 : 1\b|: 1\b|\bnotice\b|\bago\b|\bcovid 19\b|\b401 \(? ?k/.test(around);
    const isName =
      isCapitalised(tokens[figure.to - 1]) &&
      figure.to > 1 &&
      tokens[figure.to - 2]?.kind !== "number" &&
      figure.unit === "count";
    // "Years 3 to 6" sums up grades, which a resume may give in any number of ways.
    const isGrade = isCapitalised(tokens[figure.from - 3]) && /^\p{L}+s \d (?:and|to) \d\b/u.test(around);
    return isIdiom ||
      isName ||
      isGrade ||
      figure.value === 0 ||
      (figure.amount === 1 && tokens[figure.from]?.kind === "word")
      ? []
      : [figure];
  });
}

type Rival = { entry: Entry; source: Figure; isNamed?: boolean; isSure?: boolean };

/** The words that stand with a count: "16 pickers", "a team of 16", "four of our sites", "Level 3". */
function labelsOf({ from, to }: Figure, tokens: readonly Token[]): string[] {
  const before = tokens[from - 1];
  const lead =
    isCapitalised(before) && from > 1
      ? [before]
      : before?.word === "of"
        ? phraseBefore(tokens, from - 1).slice(-1)
        : [];
  const isPart = /^of (?:my|our|the|its|their)$/.test(lineOf(tokens.slice(to, to + 2)));
  return [...lead, ...phraseFrom(tokens, isPart ? to + 2 : to).slice(0, 3)].flatMap((token) => token?.stem ?? []);
}

const sharesLabel = (figure: Figure, { tokens }: Claim, source: Figure, entry: Entry): boolean =>
  labelsOf(source, entry.tokens).some((stem) => labelsOf(figure, tokens).includes(stem));

const names = (figure: Figure, claim: Claim, entry: Entry): boolean =>
  entry.figures.some((source) => restates(figure, source) && sharesLabel(figure, claim, source, entry));

/** The figure of the retold line that this one stands in place of. */
function findRival(figure: Figure, claim: Claim, said: readonly Figure[]): Rival | undefined {
  const rivals = claim.near.slice(0, RETOLD_LINES).flatMap(({ entry, score }, rank) =>
    entry.figures
      .filter(
        (source) =>
          source.unit !== "year" && isSameKind(figure, source) && !said.some((other) => restates(other, source)),
      )
      .flatMap((source) => {
        const isNamed = figure.unit === "count" && sharesLabel(figure, claim, source, entry);
        const isSameUnit = figure.unit !== "time" || figure.value * source.amount === source.value * figure.amount;
        if (!isNamed && (!isSameUnit || Math.max(figure.value / source.value, source.value / figure.value) > FARTHEST))
          return [];
        const isSure = rank === 0 && score >= SAME_LINE && (isNamed || figure.unit !== "count");
        const isLikely =
          isNamed || (rank === 0 && score >= SAME_LINE / 2 && (figure.unit !== "count" || figure.amount > COUNTABLE));
        const role = claim.tokens[figure.from - 1]?.word === entry.tokens[source.from - 1]?.word;
        return isLikely ? { entry, source, isNamed, isSure, fit: 2 * Number(isNamed) + Number(role) - rank } : [];
      }),
  );
  const [best, next] = rivals.sort((a, b) => b.fit - a.fit);
  return best && next?.fit === best.fit ? { ...best, isSure: false } : best;
}

/** "From 1% to 4%" where the fact went from 4% to 1%. */
function otherEnd(figure: Figure, tokens: readonly Token[], entry: Entry): Rival | undefined {
  const end = tokens[figure.from - 1]?.word;
  const endOf = ({ from }: Figure) => entry.tokens[from - 1]?.word;
  const isOpposite = (source: Figure) => /^(?:from to|to from)$/.test(`${end} ${endOf(source)}`);
  const own = entry.figures.filter((source) => restates(figure, source));
  const source =
    own.every(isOpposite) && entry.figures.find((other) => isSameKind(figure, other) && endOf(other) === end);
  return source ? { entry, source } : undefined;
}

function changed(figure: Figure, { entry, source }: Rival, isCertain: boolean): Fault {
  const right =
    entry.fact.kind === "position" ? String(source.amount) : entry.fact.text.slice(source.start, source.end);
  return {
    rule: "changed-figure",
    isCertain,
    range: figure,
    message: `Your facts say ${right}.`,
    suggestions: [right],
    fact: entry.fact,
  };
}

/** A figure given for the employer should be the post's. */
export function checkPostFigures({ spans }: Statement, { post, entries }: Material): Fault[] {
  const sources = [post, ...entries.all].flatMap(({ figures }) => figures);
  return spans
    .filter(({ stance, tokens }) => stance === "other" && tokens.some(({ word }) => word === "you" || word === "your"))
    .flatMap(({ tokens }) => figuresOf(tokens))
    .filter(({ unit, amount }) => unit === "money" || (unit === "count" && amount > COUNTABLE))
    .filter((figure) => !sources.some((source) => restates(figure, source)))
    .map((range) => ({
      rule: "new-figure",
      isCertain: false,
      range,
      message: "This figure is in neither the post nor your facts.",
    }));
}
