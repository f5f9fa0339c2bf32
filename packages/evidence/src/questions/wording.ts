// What is seen of a form's question. Fitting and reading share it, so a change to the features needs a new fit.
import {
  CALENDAR_WORDS,
  CURRENCIES,
  FUNCTION_WORDS,
  isAcronym,
  isCapitalised,
  readFigures,
  type Token,
  tokenize,
  wordSet,
} from "@sincerely/english";
import { band } from "@sincerely/labelling";
import { countriesIn } from "./countries";

/** `term` is the stem of a content word, or what code knows it for: `#GB`, `#5`, `#£`. */
export type Word = Token & { term: string | null; isName: boolean };

const SIZE_OF_BOX =
  /\(?(?:\b(?:in|max(?:imum)?|up to|under|within|about|limit|no more than|at most)\b[ .:]*){0,3}\b\d[\d,]*(?: ?(?:-|–|to) ?\d[\d,]*)?[ -]?(?:words?|char(?:acter)?s?|sentences?)\b(?: (?:or (?:less|fewer)|max(?:imum)?|limit))?\.?\)?/gi;
// What a form adds to any question: its number, a mark for "required", and the two answers that it takes.
const FORM_MARKS = /^\s*(?:Q ?)?\d{1,2}[.):]\s|\*|\((?:required|optional)\)|\(?\by(?:es)? ?\/ ?no?\b\)?/gi;
const SLOT = /\{\w+\}/g;

export function wordsOfQuestion(question: string): Word[] {
  const tokens = tokenize(question.replace(SIZE_OF_BOX, " ").replace(FORM_MARKS, " ").replace(SLOT, "this"));
  const known = countriesIn(tokens);
  for (const { from, to, amount, bound } of readFigures(tokens)) {
    // "Under 18" asks the opposite of "18 or over", and the "1B" of "H-1B" is no amount.
    const term = `#${bound === "under" ? "<" : ""}${amount}`;
    if (tokens[from]?.isHyphenated) continue;
    // "Name one weakness" counts nothing.
    if (amount !== 1) for (let at = from; at < to; at++) known[at] ??= isNumeral(tokens[at]) ? term : undefined;
  }
  const isShouted = !/\p{Ll}/u.test(question) && tokens.length > 1;
  return tokens.map((token, at) => {
    const { kind, word, stem, text } = token;
    const opens = at === 0 || /[.?!:(]/.test(tokens[at - 1]?.text ?? "");
    const isName = !isShouted && (isAcronym(token) || (isCapitalised(token) && !opens));
    const isContent = kind !== "mark" && (!FUNCTION_WORDS.has(word) || (isName && text === "IT"));
    const currency = CURRENCIES.get(word);
    const isMonthOrDay = CALENDAR_WORDS.has(word) && isName;
    const term = known[at] ?? (currency ? `#${currency}` : isMonthOrDay ? `#${word.slice(0, 3)}` : stem);
    return { ...token, term: isContent || term !== stem ? term : null, isName: isName && isContent };
  });
}

const isNumeral = (token: Token | undefined) => token?.kind === "number" || (token && readFigures([token]).length > 0);

export const isKnownByCode = (term: string | null): boolean => term?.startsWith("#") ?? false;

/** One country is as good as another, and one figure, for what a question is about. */
const keyOf = ({ term, stem }: Word): string =>
  term && isKnownByCode(term) ? (/^#[A-Z]/.test(term) ? "#country" : "#0") : stem;

const NEGATIONS = wordSet("not no never without unable unavailable unwilling");
const OPENS_CLOSED = wordSet("are is do does did have has will would can could may were");

export const isNegated = (words: readonly Word[]): boolean => words.some(({ word }) => NEGATIONS.has(word));

/** Whether some sentence of it opens as one does that takes a yes or a no. */
export const isClosed = (words: readonly Word[]): boolean =>
  words.some(({ word }, at) => OPENS_CLOSED.has(word) && (at === 0 || /[.?!,:]/.test(words[at - 1]?.text ?? "")));

// Letters in a row still match another form of a word, or a misspelt one.
const GRAM = 5;
// Words this near are seen as a pair, whatever stands between them.
const REACH = 3;

export function topicFeatures(all: readonly Word[]): string[] {
  const words = all.filter(({ kind }) => kind !== "mark");
  const keys = words.map(keyOf);
  const content = words.filter(({ term }) => term).map(keyOf);
  const gramsOf = (key: string) => Array.from(`<${key}>`.slice(GRAM - 1), (_, at) => `<${key}>`.slice(at, at + GRAM));
  const features = [
    `closed ${isClosed(all)}`,
    `^ ${keys[0]} ${keys[1]}`,
    ...keys,
    // Twice, since the frame of a question is shared by many topics and its content words are not.
    ...content.map((key) => `= ${key}`),
    ...keys.slice(1).map((key, at) => `${keys[at]} ${key}`),
    ...content.flatMap((key, at) => content.slice(at + 1, at + REACH).map((next) => [key, next].sort().join("+"))),
    ...content.flatMap(gramsOf).map((gram) => `~${gram}`),
  ];
  return [...new Set(features)];
}

/** For whether each word is part of the subject, as "Python" is in "years of Python". `spreadOf` counts a term's topics. */
export function subjectFeatures(words: readonly Word[], spreadOf: (term: string) => number): string[][] {
  const keys = words.map(keyOf);
  const shapes = words.map(({ term, isName, stem }) =>
    term ? `${isName ? "X" : "x"}${band(spreadOf(term), 1, 4)}` : stem,
  );
  const content = [...new Set(words.flatMap(({ term }) => (term && spreadOf(term) > 0 ? term : [])))];
  return words.map(({ term }, at) => {
    const [key, shape] = [(step: number) => keys[at + step] ?? "|", (step: number) => shapes[at + step] ?? "|"];
    return [
      ...[-2, -1, 0, 1, 2].map((step) => `${step} ${key(step)}`),
      `< ${key(-2)} ${key(-1)}`,
      `> ${key(1)} ${key(2)}`,
      `s ${shape(0)}`,
      `s ${shape(-1)} ${shape(0)} ${shape(1)}`,
      ...content.flatMap((other) => (term && other !== term ? `with ${other}` : [])),
    ];
  });
}
