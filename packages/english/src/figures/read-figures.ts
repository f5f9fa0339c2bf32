import type { Range } from "@sincerely/core";
import { isOpenWord, lineOf, rangeOf, type Token, tokenize } from "../tokens";
import {
  BOUNDS,
  CURRENCIES,
  FRACTIONS,
  MULTIPLES,
  NUMBER_WORDS,
  SCALE_LETTERS,
  SCALES,
  SECONDS_IN_YEAR,
  TIME_UNITS,
} from "./number-words";

export type Figure = Range & {
  /** Token indexes, `to` exclusive. */
  from: number;
  to: number;
  /** In seconds for a `time`. */
  value: number;
  /** The number as written, before a unit of time is applied. */
  amount: number;
  unit: "count" | "percent" | "money" | "time" | "year";
  currency: string | null;
  /** `scale` is "hundreds of" and the like. */
  bound: "exact" | "over" | "under" | "about" | "scale";
};

type Amount = { value: number; to: number; unit?: "percent"; bound?: Figure["bound"] };

/** Every quantity in a sentence, however it is spelled: `$1.2M`, "1.2 million dollars", "a third", "two decades". */
export function readFigures(tokens: readonly Token[]): Figure[] {
  const figures: Figure[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const amount = readPartOfOne(tokens, at) ?? readFraction(tokens, at) ?? readAmount(tokens, at);
    if (!amount) continue;
    const figure = withUnit(tokens, at, amount);
    figures.push(figure);
    at = figure.to - 1;
  }
  return figures.map((figure, index) =>
    borrowUnit(keepUnit(figure, figures[index - 1], tokens), figures[index + 1], tokens),
  );
}

/** "Half a dozen" and "a quarter of an hour" are amounts, not shares. */
function readPartOfOne(tokens: readonly Token[], at: number): Amount | null {
  const named = tokens[at]?.word === "a" ? at + 1 : at;
  const share = FRACTIONS.get(tokens[named]?.word ?? "");
  const article = tokens[named + 1]?.word === "of" ? named + 2 : named + 1;
  if (!share || !/^an?$/.test(tokens[article]?.word ?? "")) return null;
  const whole = tokens[article + 1]?.word ?? "";
  const scale = SCALES.get(whole);
  if (scale) return { value: (scale * share) / 100, to: article + 2 };
  return TIME_UNITS.has(whole) ? { value: share / 100, to: article + 1 } : null;
}

function readFraction(tokens: readonly Token[], at: number): Amount | null {
  const [before, word = "", next = "", after] = [-1, 0, 1, 2].map((step) => tokens[at + step]?.word);
  const rough = { unit: "percent", bound: "about" } as const;
  const multiple = MULTIPLES.get(word) ?? (word === "half" && /^(?:by|in|than)$/.test(before ?? "") ? 50 : undefined);
  if (multiple) return { ...rough, value: multiple, to: at + 1 };
  const share = FRACTIONS.get(next);
  const parts = word === "a" ? 1 : NUMBER_WORDS.get(word);
  const isShare =
    /^(?:by|than|nearly|almost|about|roughly|over|around)$/.test(before ?? "") ||
    /^(?:of|less|fewer|more)$/.test(after ?? "");
  return share && parts && isShare ? { ...rough, value: share * parts, to: at + 2 } : null;
}

function readAmount(tokens: readonly Token[], at: number): Amount | null {
  const [token, next] = [tokens[at], tokens[at + 1]];
  if (!token) return null;
  const plural = token.word.endsWith("s") && next?.word === "of" && SCALES.get(token.word.slice(0, -1));
  if (plural) return { value: plural, to: at + 2, bound: "scale" };
  const isArticle = token.word === "a" && (SCALES.has(next?.word ?? "") || next?.word === "decade");
  let value = token.kind === "number" ? parseDigits(token.word) : isArticle ? 1 : NUMBER_WORDS.get(token.word);
  if (value === undefined) return null;
  let to = at + 1;
  const letterScale = next?.start === token.end ? SCALE_LETTERS.get(next.word) : undefined;
  if (letterScale) return { value: value * letterScale, to: to + 1 };
  for (const last = at + 6; to < last; to++) {
    const word = tokens[to]?.word ?? "";
    const [scale, small] = [SCALES.get(word), NUMBER_WORDS.get(word)];
    if (scale) value *= scale;
    else if (small && token.kind === "word" && value >= 20 && value % (small < 10 ? 10 : 100) === 0) value += small;
    else if (!(word === "and" && tokens[to - 1]?.word === "hundred" && NUMBER_WORDS.has(tokens[to + 1]?.word ?? "")))
      break;
  }
  return lineOf(tokens.slice(to, to + 3)) === "and a half" ? { value: value + 0.5, to: to + 3 } : { value, to };
}

/** Reads `1,200.5` and `1.200,5` alike. */
function parseDigits(digits: string): number {
  if (/^\d{1,3}(?:\.\d{3}){2,}$|^[\d.]+,\d{1,2}$/.test(digits))
    return Number.parseFloat(digits.replaceAll(".", "").replace(",", "."));
  return Number.parseFloat(digits.replaceAll(",", ""));
}

const LONGEST_SPAN = 10;
const YEAR = /^(?:19[5-9]|20[0-4])\d$/;

/** The year that the "24" of "2023-24" stands for. */
function endOfSpan(tokens: readonly Token[], at: number): number | null {
  const own = tokens[at];
  const first = tokens[/^[–/]$/.test(tokens[at - 1]?.word ?? "") ? at - 2 : at - 1];
  if (!own || !first || !YEAR.test(first.word) || own.start !== first.end + 1 || !/^\d\d$/.test(own.word)) return null;
  const year = Number(first.word.slice(0, 2) + own.word);
  return year > Number(first.word) && year - Number(first.word) <= LONGEST_SPAN ? year : null;
}

function withUnit(tokens: readonly Token[], at: number, amount: Amount): Figure {
  const sign = CURRENCIES.get(tokens[at - 1]?.word ?? "");
  const from = sign ? at - 1 : at;
  const hasPlus = /^(?:\+|plus)$/.test(tokens[amount.to]?.word ?? "");
  const next = amount.to + (hasPlus ? 1 : 0);
  const lead = lineOf(tokens.slice(Math.max(0, from - 3), from));
  const bound = BOUNDS.find(([, pattern]) => pattern.test(lead))?.[0] ?? amount.bound ?? (hasPlus ? "over" : "exact");
  const figure = (unit: Figure["unit"], to: number, rest: Partial<Figure> = {}): Figure => {
    const { value } = amount;
    return { ...rangeOf(tokens.slice(from, to)), from, to, value, amount: value, unit, currency: null, bound, ...rest };
  };

  const word = tokens[next]?.word ?? "";
  const currency = CURRENCIES.get(word);
  if (amount.unit) return figure(amount.unit, next);
  if (sign) return figure("money", next, { currency: sign });
  if (currency) return figure("money", next + 1, { currency });
  const percent = /^(?:%|percent(?:age points?)?|per cent)(?= |$)/.exec(lineOf(tokens.slice(next, next + 2)));
  if (percent) return figure("percent", next + percent[0].split(" ").length);
  const unitAt = /^(?:business|working|consecutive|straight|full)$/.test(word) ? next + 1 : next;
  const unitWord = tokens[unitAt]?.word ?? "";
  const seconds = TIME_UNITS.get(unitWord) ?? TIME_UNITS.get(unitWord.replace(/s$/, ""));
  if (YEAR.test(tokens[at]?.word ?? "") && next === at + 1) return figure("year", next);
  const year = endOfSpan(tokens, at);
  if (year) return figure("year", next, { value: year, amount: year });
  // "26 Year 11 pupils" are no length of time.
  const isGrade = tokens[unitAt]?.text === "Year" && tokens[unitAt + 1]?.kind === "number";
  return seconds && !isGrade ? figure("time", unitAt + 1, { value: amount.value * seconds }) : figure("count", next);
}

/** In "from 9 days to 4" the second figure has the first one's unit. */
function keepUnit(figure: Figure, last: Figure | undefined, tokens: readonly Token[]): Figure {
  const isPair = last?.unit === "time" && figure.from === last.to + 1 && tokens[last.to]?.word === "to";
  if (!isPair || figure.unit !== "count" || isOpenWord(tokens[figure.to])) return figure;
  return { ...figure, unit: last.unit, value: figure.amount * (last.value / (last.amount || 1)) };
}

/** In "from 9 to 4 days" the first figure has the second one's unit. */
function borrowUnit(figure: Figure, next: Figure | undefined, tokens: readonly Token[]): Figure {
  const isPair =
    next && /^(?:to|down to|–|)$/.test(lineOf(tokens.slice(figure.to, Math.min(next.from, figure.to + 3))));
  if (!isPair || figure.unit !== "count" || (next.unit !== "time" && next.unit !== "percent")) return figure;
  return { ...figure, unit: next.unit, value: figure.amount * (next.value / (next.amount || 1)) };
}

/** Whether a text gives a number. "One" is mostly a pronoun, and "COVID-19" is a name. */
export function hasFigure(text: string): boolean {
  const tokens = tokenize(text);
  return readFigures(tokens).some(({ from, to }) =>
    tokens
      .slice(from, to)
      .some(({ kind, word, isHyphenated }) =>
        kind === "number" ? !isHyphenated : word !== "one" && (NUMBER_WORDS.has(word) || SCALES.has(word)),
      ),
  );
}

/** The least time that a text names in months or years ("3-5 years" is 36 months), and the text without it. */
export function readDuration(text: string): { months: number; rest: string } | null {
  const plain = text.replace(/ \(\d+\)| or more(?= (?:year|month))/gi, "");
  const tokens = tokenize(plain);
  const times = readFigures(tokens).filter(({ unit }) => unit === "time");
  const named = times.find(
    ({ to }) =>
      /^(?:year|yr|month)/.test(tokens[to - 1]?.word ?? "") &&
      !/^(?:old|of age|college|degree|university|ago)/.test(lineOf(tokens.slice(to, to + 2))),
  );
  if (!named) return null;
  const least = times.find(({ to }) => to <= named.from && to >= named.from - 1) ?? named;
  const rest = `${plain.slice(0, least.start)} ${plain.slice(named.end).replace(/^['’]/, "")}`;
  return { months: (least.value / SECONDS_IN_YEAR) * 12, rest };
}
