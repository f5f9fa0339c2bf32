// Puts the labelled lines of a section of jobs together as positions.
import type { Position } from "@sincerely/core";
import { termsOf } from "@sincerely/english";
import { countWords, splitSentences } from "@sincerely/prose";
import { type Piece, phrasesOf, textOf } from "../labelling/pieces";
import { type Dates, DURATION } from "../lines/dates";
import { flatten, type Line } from "../lines/line";
import { stopShouting } from "../names/casing";
import { cutHeadings, type Name, namesOf, type Part } from "./headings";
import type { LabelledLine } from "./label-lines";

/** A name with less chance than this is marked as doubtful. */
export const SURE_FROM = 0.7;
// What a heading says beyond its names is a detail, such as a grade, until it has this many words.
const FEWEST_STATEMENT_WORDS = 5;
const MOST_STACKED_TITLES = 5;

type Placed = Name & Pick<Part, "line" | "at">;

type Job = {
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
    ...(pause && pause.chance > (title?.chance ?? 0) ? { pause } : { title, employer }),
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
function groupJobs(lines: readonly LabelledLine[]): Job[] {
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
    else if (line.role !== "entry" || isSentence) job.statements.push(...toStatements([line]));
    else {
      const isTold = (remark: string) =>
        countWords(remark) >= FEWEST_STATEMENT_WORDS && line.names.length > 0 && /\p{Ll}{3} \p{Ll}{3}/u.test(remark);
      for (const remark of remarksIn(line)) (isTold(remark) ? job.statements : job.details).push(remark);
    }
  }
  return jobs;
}

type Read = {
  positions: Position[];
  /** What a position's heading says beyond its fields: "Staff Nurse, St Mary's: Band 5". */
  details: string[];
  /** Career breaks, and lines that belong to no job. */
  unplaced: string[];
};

export function readPositions(lines: readonly LabelledLine[]): Read {
  const read: Read = { positions: [], details: [], unplaced: [] };
  const jobs = groupJobs(lines);
  const note = (subject: string, details: readonly string[]) =>
    details.length > 0 && read.details.push(`${subject}: ${details.join(", ")}`);
  // An employer named before its title also covers the titles that follow with none.
  let cover: Job | undefined;
  for (const [index, job] of jobs.entries()) {
    const { title, employer, pause, dates, details, statements } = job;
    const [previous, next] = [read.positions.at(-1), jobs[index + 1]];
    if (employer && !title && next?.title && (!next.employer || servesClient(next))) {
      cover = job;
      note(employer.text, [...details, ...statements]);
    } else if (pause) {
      read.unplaced.push(
        dates ? `${pause.text} (${dates.start} to ${dates.end})` : pause.text,
        ...details,
        ...statements,
      );
    } else if (!isPosition(job, jobs)) {
      // A client, a project or an award inside a job.
      const own = job.lines.filter(({ names }) => names.length > 0);
      if (!previous) read.unplaced.push(...toStatements(own), ...details, ...statements);
      else if (dates && !previous.start && own.length === 0) Object.assign(previous, dates);
      previous?.achievements.push(...toStatements(own.filter(({ bullet }) => bullet)), ...statements);
      if (previous) note(labelOf(previous), [...toStatements(own.filter(({ bullet }) => !bullet)), ...details]);
    } else {
      const isForClient = cover && !cover.title && servesClient(job) && jobs[index - 1] === cover;
      if (employer && !isForClient) cover = standsBefore(employer, title) ? job : undefined;
      const source =
        employer && !isForClient ? job : (cover ?? sharedWith(jobs.slice(index, index + MOST_STACKED_TITLES)));
      const position = toPosition(job, source);
      if (isForClient) position.title = `${position.title} at ${employer?.text}`;
      read.positions.push(position);
      note(labelOf(position), details);
    }
  }
  return read;
}

/** A heading names the job and the employer, or one of them with dates, or does as well as the others in this resume. */
function isPosition({ title, employer, dates, lines, statements }: Job, jobs: readonly Job[]): boolean {
  const chance = Math.max(title?.chance ?? 0, employer?.chance ?? 0);
  if ((title && employer) || chance === 0) return chance > 0.3;
  const isSpan = dates !== undefined && (dates.start !== dates.end || chance > SURE_FROM);
  const whole = jobs.filter((job) => job.title && job.employer);
  if (lines[0]?.bullet && whole.some((job) => !job.lines[0]?.bullet)) return false;
  return (
    chance > 0.4 &&
    (isSpan || !whole.some((job) => job.dates) || (title !== undefined && statements.length > 0 && chance > SURE_FROM))
  );
}

/** `source` is the job whose heading names the employer. */
function toPosition(job: Job, source: Job | undefined): Position {
  const [title, employer] = [job.title, source?.employer];
  // On one line with its first title, an employer may or may not cover the next. With no title, it may be a client.
  const isGuess = (source !== job && employer?.line === source?.title?.line) || !title;
  const employerChance = isGuess ? 0 : (employer?.chance ?? 0) - (source?.rival ?? 0) / 2;
  return {
    employer: employer ? stopShouting(employer.text) : null,
    title: title ? stopShouting(title.text) : null,
    start: job.dates?.start ?? null,
    end: job.dates?.end ?? null,
    location: job.place || source?.place || null,
    achievements: job.statements,
    doubtful: [
      ...(title && title.chance < SURE_FROM ? ["title" as const] : []),
      ...(employer && employerChance < SURE_FROM ? ["employer" as const] : []),
    ],
  };
}

/** "Service Desk Manager at Banco Aroeira", where another employer stands above it. */
const servesClient = ({ title, employer }: Job) =>
  title !== undefined && title.line === employer?.line && title.line.text.includes(`${title.text} at ${employer.text}`);

/** Titles stacked above one employer all have it. */
function sharedWith(jobs: readonly Job[]): Job | undefined {
  const last = jobs.find(({ statements, employer }) => statements.length > 0 || employer);
  return last?.employer?.line !== last?.title?.line &&
    standsBefore(last?.title, last?.employer) &&
    last?.lines.at(-1) === last?.employer?.line &&
    !last?.employer?.line.dates.length
    ? last
    : undefined;
}

function standsBefore(name: Placed | undefined, other: Placed | undefined): boolean {
  return name !== undefined && (!other || (lineOf(name) - lineOf(other) || name.at - other.at) < 0);
}

const labelOf = ({ title, employer }: Position) => [title, employer].filter(Boolean).join(", ");

const lineOf = (name: Placed | undefined) => name?.pieces[0]?.line ?? -1;
