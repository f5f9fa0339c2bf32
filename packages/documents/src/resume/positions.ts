// Puts the labelled lines of a section of jobs together as positions.
import type { Position } from "@sincerely/core";
import { termsOf } from "@sincerely/english";
import { countWords, splitSentences } from "@sincerely/prose";
import { phrasesOf, textOf } from "../labelling/pieces";
import { type Dates, DURATION } from "../lines/dates";
import { flatten, type Line } from "../lines/line";
import { stopShouting } from "../names/casing";
import type { LabelledLine } from "./label-lines";

/** A name with less chance than this is marked as doubtful. */
export const SURE_FROM = 0.7;
// What a heading says beyond its names is a detail, such as a grade, until it has this many words.
const FEWEST_STATEMENT_WORDS = 5;

type Name = LabelledLine["names"][number];

/** One line of a heading, or one job's part of a line that lists several. */
type Row = Partial<Record<Name["kind"], Name>> & { dates?: Dates; places: string[] };

type Job = { rows: Row[]; details: string[]; statements: string[]; hasBody: boolean };

/** A bullet is one statement, and prose is one for each sentence. */
export const toStatements = (lines: readonly Line[]): string[] =>
  lines.flatMap(({ text, bullet }) =>
    bullet ? [flatten(text)] : splitSentences(flatten(text)).map(({ text }) => text),
  );

const first = <Key extends keyof Row>({ rows }: Job, key: Key): Row[Key] | undefined =>
  rows.find((row) => row[key])?.[key];
const isNamed = (job: Job) => Boolean(first(job, "title") ?? first(job, "employer") ?? first(job, "break"));

function rowsOf({ names, dates }: LabelledLine): Row[] {
  const parts = [
    ...names.map((name) => ({ at: name.pieces[0]?.start ?? 0, key: name.kind, value: name })),
    // A lone year beside a range is a remark.
    ...dates.flatMap(({ at, dates: value, isRange }) =>
      isRange || !dates.some((one) => one.isRange) ? { at: at.start, key: "dates" as const, value } : [],
    ),
  ].sort((a, b) => a.at - b.at);
  let row: Row = { places: [] };
  const rows = [row];
  for (const part of parts) {
    if (part.key === "place") row.places.push(part.value.text);
    else if (!row[part.key]) Object.assign(row, { [part.key]: part.value });
    else if (part.key !== "dates" || names.filter(({ kind }) => kind === "title").length > 1) {
      row = { places: [], [part.key]: part.value };
      rows.push(row);
    } else if (row.dates) row.dates = span(row.dates, part.value);
  }
  return rows;
}

/** Two stints, or a start and an end that were written apart. */
function span(a: Dates, b: Dates): Dates {
  const [start = "", , , end = ""] = [a.start, a.end, b.start, b.end].sort();
  return { start, end };
}

/** A heading gives each thing once, except that an employer's own dates may stand above those of a role. */
function startsAnother(job: Job, row: Row): boolean {
  if (job.hasBody) return true;
  if ((["title", "employer", "break"] as const).some((key) => row[key] && first(job, key))) return true;
  if (row.break ? isNamed(job) : first(job, "break") && (row.title ?? row.employer)) return true;
  const dated = job.rows.filter(({ dates }) => dates);
  return (
    row.dates !== undefined &&
    dated.some(({ employer, title }) => title ?? !employer) &&
    !(row.title && !first(job, "title") && first(job, "employer"))
  );
}

/** The words of a heading line that are in no name or date. A label, and a word that only joins two names, say nothing. */
function remarksIn(line: LabelledLine): string[] {
  const isFree = (piece: LabelledLine["pieces"][number]) => !line.named.has(piece) && !piece.key.startsWith("<date");
  const starts = line.pieces.filter((piece, at) => isFree(piece) && !(at > 0 && isFree(line.pieces[at - 1] ?? piece)));
  return starts.flatMap((start) => {
    const rest = line.pieces.slice(line.pieces.indexOf(start));
    const end = rest.findIndex((piece) => !isFree(piece));
    const text = line.text.slice(start.start, end < 0 ? undefined : rest[end]?.start);
    if (countWords(text) >= FEWEST_STATEMENT_WORDS)
      return flatten(text.replace(/^[^\p{L}\d$£€]+|[\s,;:|(–—-]{1,9}$/gu, ""));
    const own = end < 0 ? rest : rest.slice(0, end);
    return phrasesOf(own)
      .filter((phrase) => line.text[phrase.at(-1)?.end ?? 0] !== ":")
      .map(textOf)
      .filter((phrase) => !DURATION.test(phrase) && termsOf(phrase).length > 0);
  });
}

function groupJobs(lines: readonly LabelledLine[]): Job[] {
  const newJob = (): Job => ({ rows: [], details: [], statements: [], hasBody: false });
  let job = newJob();
  const jobs = [job];
  for (const line of lines) {
    if (line.role === "label") {
      if (!line.text.endsWith(":")) job.details.push(flatten(line.text));
    } else if (line.role !== "entry") {
      job.statements.push(...toStatements([line]));
      job.hasBody = true;
    } else {
      for (const row of rowsOf(line)) {
        const isEmpty = Object.keys(row).length === 1 && row.places.length === 0;
        if (!isEmpty && startsAnother(job, row)) {
          job = newJob();
          jobs.push(job);
        }
        job.rows.push(row);
      }
      const remarks = remarksIn(line);
      const isSentence =
        line.likeness.of("prose") > 0.5 && /^(?:I|In|From|Since|For|My|Worked|Currently)\b/i.test(line.text);
      if (isSentence) job.statements.push(...toStatements([line]));
      else
        for (const remark of remarks)
          (line.names.length > 0 && countWords(remark) >= FEWEST_STATEMENT_WORDS ? job.statements : job.details).push(
            remark,
          );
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
  // An employer named before its title also covers the titles that follow with none.
  let cover: Row | undefined;
  for (const [index, job] of jobs.entries()) {
    const dates = job.rows.findLast((row) => row.dates)?.dates;
    const [title, pause, previous] = [first(job, "title"), first(job, "break"), read.positions.at(-1)];
    if (pause || !isNamed(job)) {
      if (pause || !previous) read.unplaced.push(...describe(pause?.text, dates), ...job.details, ...job.statements);
      else addTo(previous, job, dates, read);
      if (pause) cover = undefined;
      continue;
    }
    const own = job.rows.find((row) => row.employer);
    const next = jobs[index + 1];
    if (own) cover = standsBefore(own.employer, title) ? own : undefined;
    const details = job.details;
    if (!title && next && first(next, "title") && !first(next, "employer")) {
      if (details.length + job.statements.length > 0)
        read.details.push(`${own?.employer?.text}: ${[...details, ...job.statements].join(", ")}`);
      continue;
    }
    const source = own ?? cover ?? sharedWith(jobs.slice(index, index + MOST_STACKED));
    const employer = source?.employer;
    // On one line with its first title, an employer may or may not cover the next.
    const chances = { title: title?.chance, employer: !own && source === cover && cover?.title ? 0 : employer?.chance };
    const position: Position = {
      employer: employer ? stopShouting(employer.text) : null,
      title: title ? stopShouting(title.text) : null,
      start: dates?.start ?? null,
      end: dates?.end ?? null,
      location: job.rows.flatMap(({ places }) => places).join(", ") || source?.places.join(", ") || null,
      achievements: job.statements,
      doubtful: (["title", "employer"] as const).filter(
        (key) => (key === "title" ? title : employer) && (chances[key] ?? 0) < SURE_FROM,
      ),
    };
    read.positions.push(position);
    if (details.length > 0) read.details.push(`${labelOf(position)}: ${details.join(", ")}`);
  }
  return read;
}

const MOST_STACKED = 5;

/** Titles stacked above one employer all have it. */
function sharedWith(jobs: readonly Job[]): Row | undefined {
  const last = jobs.find((job) => job.hasBody || first(job, "employer"));
  return last?.rows.find((row) => row.employer && !row.title && standsBefore(first(last, "title"), row.employer));
}

function standsBefore(name: Name | undefined, other: Name | undefined): boolean {
  const [a, b] = [name?.pieces[0], other?.pieces[0]];
  return a !== undefined && (!b || (a.line - b.line || a.start - b.start) < 0);
}

/** Dates with no name, such as those of a client or a project, open no position. */
function addTo(position: Position, job: Job, dates: Dates | undefined, read: Read): void {
  if (dates && !position.start) Object.assign(position, dates);
  position.achievements.push(...job.statements);
  if (job.details.length > 0) read.details.push(`${labelOf(position)}: ${job.details.join(", ")}`);
}

const labelOf = ({ title, employer }: Position) => [title, employer].filter(Boolean).join(", ");

const describe = (pause: string | undefined, dates: Dates | undefined): string[] =>
  pause ? [dates ? `${pause} (${dates.start} to ${dates.end})` : pause] : [];
