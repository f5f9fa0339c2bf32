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
// Such a title says little without the field after its comma: "Director, Product Management".
const BARE_RANK =
  /^(?:senior |assistant |associate |executive )?(?:director|(?:vice )?president|[es]?vp|head|manager)$/i;

export type Placed = Name & Pick<Part, "line" | "at">;

export type Job = {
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

function toJob(parts: readonly Part[]): Job {
  const [[title, ...titles], [employer, ...employers]] = [namesOf(parts, "title"), namesOf(parts, "employer")];
  const dated = parts.flatMap((part) => (part.kind === "dates" ? part : []));
  const ranges = dated.some(({ isRange }) => isRange) ? dated.filter(({ isRange }) => isRange) : dated;
  // A role's own dates come after its employer's. Several on one line are stints.
  const days = ranges
    .flatMap(({ line, dates, isRange }) => (line === ranges.at(-1)?.line || !isRange ? [dates.start, dates.end] : []))
    .sort();
  const [start, end] = [days[0], days.at(-1)];
  const [pause] = namesOf(parts, "break");
  return {
    ...(pause && pause.chance > (title?.chance ?? 0)
      ? { pause }
      : { title: title && withField(title), employer: employer ?? townlessPlace(parts) }),
    dates: start && end ? { start, end } : undefined,
    place: [...new Set(parts.flatMap((part) => (part.kind === "place" && part.chance > 0.4 ? part.text : [])))].join(
      ", ",
    ),
    rival: employers[0]?.chance ?? 0,
    details: [...titles, ...employers].map(({ text }) => text),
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
  const isFree = (piece: Piece | undefined) =>
    piece !== undefined && !line.named.has(piece) && !piece.key.startsWith("<date");
  return line.pieces.flatMap((piece, at) => {
    if (!isFree(piece) || isFree(line.pieces[at - 1])) return [];
    const end = line.pieces.findIndex((next, index) => index > at && !isFree(next));
    const text = line.text.slice(piece.start, line.pieces[end]?.start);
    const isLabel = at === 0 && end > 0 && /[:\t] ?$/.test(text);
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
export function groupJobs(lines: readonly LabelledLine[]): Job[] {
  const jobs = [[], ...cutHeadings(lines)].map(toJob);
  const owners = new Map(jobs.flatMap((job) => job.lines.map((line) => [line, job] as const)));
  let job = jobs[0] as Job;
  for (const line of lines) {
    job = owners.get(line) ?? job;
    const isSentence =
      line.likeness.of("prose") > 0.5 && /^(?:I|In|From|Since|For|My|Worked|Working|Currently)\b/i.test(line.text);
    // What stands between an employer and the title under it describes the employer.
    const isBlurb = line.role === "item" && !line.bullet && lineOf(job.title) > (line.pieces[0]?.line ?? 0);
    if (line.role === "label" || isBlurb) job.details.push(...(line.text.endsWith(":") ? [] : [flatten(line.text)]));
    else if (line.role !== "entry") job.statements.push(...toStatements([line]));
    else if (isSentence)
      job.statements.push(
        ...toStatements([{ ...line, bullet: false }]).filter(
          (text) => !line.names.some((name) => name.kind === "title" && text.includes(name.text)),
        ),
      );
    else {
      for (const remark of remarksIn(line).filter((text) => !job.title?.text.includes(text))) {
        const isTold =
          countWords(remark) >= FEWEST_STATEMENT_WORDS && !remark.includes(": ") && liken(remark).best === "prose";
        if (isTold) job.statements.push(...splitSentences(remark).map(({ text }) => text));
        else job.details.push(remark);
      }
    }
  }
  return jobs;
}
