// Gives each job of a section its names, its dates and the lines that belong to it.
import { termsOf } from "@sincerely/english";
import { countWords, splitSentences } from "@sincerely/prose";
import { liken } from "../labelling/likeness";
import { type Piece, phrasesOf, textOf } from "../labelling/pieces";
import { type Dates, DURATION } from "../lines/dates";
import { flatten, type Line } from "../lines/line";
import { isPlace } from "../names/places";
import { cutHeadings, type Name, namesOf, type Part } from "./headings";
import type { LabelledLine } from "./label-lines";

// What a heading says beyond its names is a detail, such as a grade, until it has this many words.
const FEWEST_STATEMENT_WORDS = 4;
const OPENS_SENTENCE = /^(?:I|In|From|Since|For|My|Worked|Working|Currently)[ '’]/i;
const SAYS_NOTHING =
  /^(?:\w+ )?(?:responsibilities|duties|achievements|accomplishments|highlights|tasks)(?: \w+){0,2}:?$/i;
// A place with less chance than this is more likely a department or a sector.
export const PLACE_FROM = 0.4;
// Such a title says little without the field after its comma: "Director, Product Management".
const BARE_RANK =
  /^(?:senior |assistant |associate |executive )?(?:director|(?:vice )?president|[es]?vp|head|manager)$/i;

export type Placed = Name & Pick<Part, "line" | "at">;

export type Entry = {
  title?: Placed;
  employer?: Placed;
  pause?: Placed;
  dates?: Dates;
  place: string;
  /** The chance of another employer in the same heading. */
  rival: number;
  details: string[];
  statements: string[];
  lines: LabelledLine[];
};

export const lineOf = (name: Placed | undefined) => name?.pieces[0]?.line ?? -1;

/** A bullet is one statement, and prose is one for each sentence. */
export const toStatements = (lines: readonly Line[]): string[] =>
  lines.flatMap(({ text, bullet }) =>
    bullet ? [flatten(text)] : splitSentences(flatten(text)).map(({ text }) => text),
  );

function toJob(parts: readonly Part[]): Entry {
  const [[title, ...titles], [employer, ...employers]] = [namesOf(parts, "title"), namesOf(parts, "employer")];
  const dated = parts.flatMap((part) => (part.kind === "dates" ? part : []));
  const ranges = dated.some(({ isRange }) => isRange) ? dated.filter(({ isRange }) => isRange) : dated;
  // A role's own dates come after its employer's. Of several stints on one line, the latest counts.
  const [latest, ...stints] = ranges
    .filter(({ line }) => line === ranges.at(-1)?.line)
    .sort((a, b) => b.dates.end.localeCompare(a.dates.end));
  // Two lone dates are a start and an end that were written apart.
  const [start, end] = latest?.isRange
    ? [latest.dates.start, latest.dates.end]
    : [
        ranges.map(({ dates }) => dates.start).sort()[0],
        ranges
          .map(({ dates }) => dates.end)
          .sort()
          .at(-1),
      ];
  const [pause] = namesOf(parts, "break");
  return {
    ...(pause && pause.chance > (title?.chance ?? 0)
      ? { pause }
      : { title: title && withField(title), employer: employer ?? townlessPlace(parts) }),
    dates: start && end ? { start, end } : undefined,
    place: [
      ...new Set(parts.flatMap((part) => (part.kind === "place" && part.chance > PLACE_FROM ? part.text : []))),
    ].join(", "),
    rival: employers[0]?.chance ?? 0,
    details: [
      ...[...titles, ...employers].map(({ text }) => text),
      ...parts.flatMap((part) => (part.kind === "place" && part.chance <= PLACE_FROM ? part.text : [])),
      ...stints.flatMap(({ dates, isRange }) => (isRange ? `also ${dates.start} to ${dates.end}` : [])),
    ],
    statements: [],
    lines: [...new Set(parts.map(({ line }) => line))],
  };
}

function withField(title: Placed): Placed {
  const { line, pieces } = title;
  const comma = line.pieces.indexOf(pieces.at(-1) as Piece) + 1;
  const field = line.phrases.find((phrase) => phrase.pieces[0] === line.pieces[comma + 1])?.pieces ?? [];
  const isField =
    BARE_RANK.test(title.text) &&
    line.pieces[comma]?.key === ",_" &&
    field.length > 0 &&
    !field.some((piece) => line.named.has(piece));
  return isField ? { ...title, text: `${title.text}, ${textOf(field)}` } : title;
}

/** In a heading with no employer, a lone "place" that no gazetteer has may be one. It is only worth asking about. */
function townlessPlace(parts: readonly Part[]): Placed | undefined {
  const [place, ...others] = namesOf(parts, "place");
  const mayEmploy = place && others.length === 0 && !isPlace(place.text) && liken(place.text).of("employer") > 0.2;
  return mayEmploy ? { ...place, chance: 1 - place.chance } : undefined;
}

/** The words of a heading line that are in no name or date. A label, and a word that only joins two names, say nothing. */
function remarksIn(line: LabelledLine): string[] {
  const isLoose = (piece: Piece | undefined) => piece !== undefined && !line.named.has(piece);
  // A year between two other words is part of what they say: "won the 2020 award".
  const isInRemark = (at: number) =>
    [at - 1, at + 1].every((near) => line.pieces[near]?.isWord && isLoose(line.pieces[near]));
  const free = new Set(
    line.pieces.filter(
      (piece, at) => isLoose(piece) && (!piece.key.startsWith("<date") || (piece.key === "<date>" && isInRemark(at))),
    ),
  );
  const isFree = (piece: Piece | undefined) => piece !== undefined && free.has(piece);
  return line.pieces.flatMap((piece, at) => {
    if (!isFree(piece) || isFree(line.pieces[at - 1])) return [];
    const end = line.pieces.findIndex((next, index) => index > at && !isFree(next));
    const text = line.text.slice(piece.start, line.pieces[end]?.start);
    const isLabel =
      at === 0 && end > 0 && (/: ?$/.test(text) || (text.endsWith("\t") && liken(text).best !== "department"));
    if (isLabel) return [];
    if (countWords(text) >= FEWEST_STATEMENT_WORDS)
      return flatten(text.replace(/^[^\p{L}\d$£€]+|[\s,;:|(–—-]{1,9}$/gu, ""));
    if (at === 0 && end < 0) return DURATION.test(text) ? [] : flatten(text);
    return phrasesOf(line.pieces.slice(at, end < 0 ? undefined : end))
      .filter((phrase) => line.text[phrase.at(-1)?.end ?? 0] !== ":")
      .map(textOf)
      .filter((phrase) => !DURATION.test(phrase) && termsOf(phrase).length > 0);
  });
}

/** The first job has no heading, and holds whatever comes before one. */
export function groupJobs(lines: readonly LabelledLine[]): Entry[] {
  const jobs = [[], ...cutHeadings(lines)].map(toJob);
  const owners = new Map(jobs.flatMap((job) => job.lines.map((line) => [line, job] as const)));
  let job = jobs[0] as Entry;
  for (const line of lines) {
    job = owners.get(line) ?? job;
    // What stands between an employer and the title under it describes the employer.
    const isBlurb = line.role === "item" && !line.bullet && lineOf(job.title) > (line.pieces[0]?.line ?? 0);
    if (line.role === "entry") addHeadingLine(job, line);
    else if (line.role !== "label" && !isBlurb) job.statements.push(...toStatements([line]));
    else if (!SAYS_NOTHING.test(line.text)) job.details.push(flatten(line.text).replace(/:$/, ""));
  }
  return jobs;
}

function addHeadingLine(job: Entry, line: LabelledLine): void {
  if (OPENS_SENTENCE.test(line.text) && line.likeness.best === "prose") {
    // A sentence that only names the job is no achievement. One that goes on to say more is.
    const named = Math.max(
      0,
      ...[...line.named, ...line.dates.filter(({ isRange }) => isRange).map(({ at }) => at)].map(({ end }) => end),
    );
    for (const { text, start, end } of splitSentences(line.text)) {
      if (start >= named || countWords(line.text.slice(named, end)) >= FEWEST_STATEMENT_WORDS)
        job.statements.push(flatten(text));
    }
    return;
  }
  for (const remark of remarksIn(line).filter((text) => !job.title?.text.includes(text))) {
    const isTold =
      countWords(remark) >= FEWEST_STATEMENT_WORDS && !remark.includes(": ") && liken(remark).best === "prose";
    if (isTold) job.statements.push(...splitSentences(remark).map(({ text }) => text));
    else job.details.push(remark);
  }
}
