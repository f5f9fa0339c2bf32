// What the model sees of each sentence of a pasted page, to tell which part of a post it is.
import { readVerb } from "@sincerely/english";
import { band } from "@sincerely/labelling";
import { splitSentences } from "@sincerely/prose";
import { grade, type Liken, type Likeness } from "../labelling/likeness";
import { type Piece, phrasesOf, piecesOf, shapeOf, textOf } from "../labelling/pieces";
import type { Line } from "./lines";

const TOPICS = ["about", "intro", "duty", "requirement", "terms"] as const;

/**
 * `furniture` is the page's menus and notices, `other` belongs to another job, and `header` gives this one's particulars.
 * `terms` is pay, process and legal text. A `#` marks the heading over a topic.
 */
export const PARTS = [
  "furniture",
  "other",
  "header",
  ...TOPICS,
  ...TOPICS.map((topic) => `#${topic}` as const),
] as const;
export type Part = (typeof PARTS)[number];

/** A short line or a bullet, or one sentence of a paragraph. `start` is its place in the line. */
export type Unit = {
  line: Line;
  start: number;
  text: string;
  pieces: Piece[];
  phrases: { pieces: Piece[]; likeness: Likeness }[];
};

// A longer bullet is a paragraph, and is read sentence by sentence.
const LONGEST_ITEM = 200;
// A full stop in a line this short ends an abbreviation.
const LONGEST_LABEL = 45;
// Longer than any sentence that names the job or its employer.
const CHARACTERS_SEEN = 1000;
// Only a short line is made of names.
const LONGEST_CARD_LINE = 140;
// Where copying lost the line breaks, a bullet or a label still shows one. A lone capital, as in "Class B", is no initial.
const LOST_BREAK =
  / (?=• )|(?<=[\p{Ll}\d.)] )(?=\p{Lu}\p{Ll}+(?: \p{Ll}[\p{Ll}']*){0,3}: )|(?<=(?:Class|Level|Grade) [A-Z]\.) /u;

function sentencesIn(line: Line): { start: number; text: string }[] {
  if (line.text.length <= (line.bullet ? LONGEST_ITEM : LONGEST_LABEL)) return [{ start: 0, text: line.text }];
  let from = 0;
  return splitSentences(line.text)
    .flatMap(({ text }) => (line.text.length > LONGEST_ITEM ? text.split(LOST_BREAK) : text))
    .map((text) => {
      const start = line.text.indexOf(text, from);
      from = start + text.length;
      return { start, text: text.trimEnd() };
    });
}

export const toUnits = (lines: readonly Line[], liken: Liken): Unit[] =>
  lines
    .flatMap((line) => sentencesIn(line).map((sentence) => ({ line, ...sentence })))
    .map((unit, index) => {
      const pieces = piecesOf(unit.text.slice(0, CHARACTERS_SEEN), index);
      const phrases = unit.text.length > LONGEST_CARD_LINE ? [] : phrasesOf(pieces).slice(0, 6);
      return { ...unit, pieces, phrases: phrases.map((own) => ({ pieces: own, likeness: liken(textOf(own)) })) };
    });

export const outlineOf = (unit: Unit | undefined): string =>
  unit?.phrases
    .slice(0, 2)
    .map(({ likeness }) => likeness.best.replace(/#.*/, "heading"))
    .join(" ") ?? "edge";

const wordsIn = ({ pieces }: Unit) =>
  pieces.flatMap(({ isWord, key }) => (isWord || key.length > 3 || /[$£€©?*]/.test(key) ? key : []));
const isShort = ({ text, line }: Unit) => text.length < 60 && text === line.text && !text.endsWith(".");
const isProse = ({ text }: Unit) => text.length > 70 && /[.!]$/.test(text);
const formOf = (unit: Unit | undefined) =>
  unit ? `${unit.line.bullet} ${band(unit.text.length, 25, 60, 120)} ${/[.:?!]?$/.exec(unit.text)?.[0]}` : "edge";

export function partFeatures(units: readonly Unit[]): string[][] {
  const bodies = units.map((unit) => isProse(unit) || unit.line.bullet);
  const total = bodies.filter(Boolean).length;
  const whole = units.map(({ text }) => text.toLowerCase());
  const counts = new Map<string, number>();
  for (const text of whole) counts.set(text, (counts.get(text) ?? 0) + 1);
  const bodyWords = new Set(units.flatMap((unit, at) => (bodies[at] ? wordsIn(unit) : [])));
  let [bodiesBefore, heading, titlesBefore] = [0, ["none"], 0];
  return units.map((unit, at) => {
    const { line, text, pieces } = unit;
    const [above, below] = [units[at - 1], units[at + 1]];
    const words = wordsIn(unit).slice(0, 50);
    const short = isShort(unit);
    const nextBody = bodies.slice(at + 1, at + 21).indexOf(true);
    const place = `${band(bodiesBefore, 1, 3)} ${band(total - bodiesBefore, 1, 3)}`;
    const isTitle = short && (unit.phrases[0]?.likeness.of("title") ?? 0) > 0.5;
    const verb = readVerb(words[0] ?? "");
    const features = [
      `form ${formOf(unit)} ${unit.start === 0} ${line.gap}`,
      `form ${formOf(unit)} next ${formOf(below)}`,
      `above ${formOf(above)} ${line.gap} ${line.bullet}`,
      `set ${line.emphasised} ${!/\p{Ll}/u.test(text)} ${short} ${below?.line.gap}`,
      `place ${place} ${short}`,
      `place ${place} ${outlineOf(unit)}`,
      `at ${band(at, 1, 2, 4, 8)} ${band(units.length - at, 2, 4)} ${short}`,
      `body in ${nextBody < 0 ? "none" : band(nextBody, 1, 3, 8)} ${bodiesBefore > 0} ${short}`,
      `titles ${band(titlesBefore, 1, 2)} ${isTitle} ${bodiesBefore > 0}`,
      `titles ahead ${units.slice(at + 1, at + 1 + (nextBody < 0 ? 20 : nextBody)).some((one) => isShort(one) && grade(one.phrases[0]?.likeness.of("title") ?? 0) > 1)} ${bodiesBefore > 0} ${short}`,
      `echo ${short && band(words.filter((word) => bodyWords.has(word)).length / words.length, 0.4, 1)} ${(counts.get(whole[at] ?? "") ?? 0) > 1} ${unit.phrases[0]?.likeness.best}`,
      `outlines ${outlineOf(unit)} then ${outlineOf(below).split(" ")[0]}`,
      `outline above ${outlineOf(above)}`,
      `verb ${verb?.form} ${verb?.nounLike} ${shapeOf(pieces[0])}`,
      `first ${words[0]}`,
      `opens ${words.slice(0, 2).join(" ")}`,
      `last ${words.at(-1)} ${short}`,
      `label ${/^([^:]{2,30}):/.exec(text)?.[1]?.toLowerCase()}`,
      ...(short ? [`whole ${words.join(" ")}`, ...words.map((word) => `short ${word}`)] : []),
      ...words.map((word) => `root ${word.slice(0, 6)}`),
      ...words.slice(1).map((word, index) => `pair ${words[index]} ${word}`),
      ...heading.map((word) => `under ${word}`),
    ];
    const mayHead =
      !line.bullet &&
      (text.endsWith(":") || (short && words.length <= 6 && (line.gap || line.emphasised || bodies[at + 1])));
    if (mayHead) heading = words.slice(-6).map((word) => word.slice(0, 6));
    bodiesBefore += Number(bodies[at]);
    titlesBefore += Number(isTitle);
    return [...new Set(features)];
  });
}
