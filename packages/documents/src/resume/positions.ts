// Decides which of a section's jobs are positions, and whose employer each has.
import type { Position } from "@sincerely/core";
import { stopShouting } from "../names/casing";
import type { Entry, Placed } from "./jobs";
import { groupJobs, lineOf, toStatements } from "./jobs";
import type { LabelledLine } from "./label-lines";

/** A name with less chance than this is marked as doubtful. */
export const SURE_FROM = 0.7;
// The chance that a heading's likelier name needs, for it to open a position.
const OPENS_FROM = { bothNames: 0.3, oneName: 0.4 };
const MOST_STACKED_TITLES = 5;
const OWN_ACCOUNT = /freelanc|self[- ]employed|independent/i;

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
  const whole = jobs.filter(({ title, employer }) => title && employer);
  const habits = {
    isUnbulleted: whole.some(({ lines }) => !lines[0]?.bullet),
    isDated: whole.some(({ dates }) => dates),
  };
  const note = (subject: string, details: readonly string[]) =>
    details.length > 0 && read.details.push(`${subject}: ${details.join(", ")}`);
  // An employer named before its title also covers the titles that follow with none.
  let cover: Entry | undefined;
  for (const [index, job] of jobs.entries()) {
    if (cover && standsAsPlace(job))
      Object.assign(job, { place: `${job.employer?.text}, ${job.place}`, employer: undefined });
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
    } else if (!isPosition(job, habits)) {
      // A client, a project or an award inside a job.
      const own = job.lines.filter(({ names }) => names.length > 0);
      if (!previous) read.unplaced.push(...toStatements(own), ...details, ...statements);
      else if (dates && !previous.start && own.length === 0) Object.assign(previous, dates);
      previous?.achievements.push(...toStatements(own.filter(({ bullet }) => bullet)), ...statements);
      if (previous) note(labelOf(previous), [...toStatements(own.filter(({ bullet }) => !bullet)), ...details]);
    } else {
      const isForClient = cover && !cover.title && servesClient(job) && jobs[index - 1] === cover;
      if (OWN_ACCOUNT.test(title?.text ?? "")) cover = undefined;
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
function isPosition(
  { title, employer, dates, lines, statements }: Entry,
  habits: Record<"isUnbulleted" | "isDated", boolean>,
): boolean {
  const chances = [title, employer].map((name) => name?.chance ?? 0);
  const [least, most] = [Math.min(...chances), Math.max(...chances)];
  if (lines[0]?.bullet && habits.isUnbulleted && least < SURE_FROM) return false;
  if (least > 0 || most === 0) return most > OPENS_FROM.bothNames;
  const isDated = dates !== undefined && (dates.start !== dates.end || most > SURE_FROM);
  const isTold = title !== undefined && statements.length > 0 && most > SURE_FROM;
  return most > OPENS_FROM.oneName && (isDated || isTold || !habits.isDated);
}

/** `source` is the job whose heading names the employer. */
function toPosition(job: Entry, source: Entry | undefined): Position {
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

/** Where employers come first, a name that closes a heading, with a region after it, is a town. */
const standsAsPlace = ({ title, employer, lines }: Entry) =>
  title !== undefined &&
  lines.length > 2 &&
  employer?.line === lines.at(-1) &&
  employer?.line.names.at(-1)?.kind === "place" &&
  employer.line.dates.length === 0;

/** "Service Desk Manager at Banco Aroeira", where another employer stands above it. */
const servesClient = ({ title, employer }: Entry) =>
  title !== undefined && title.line === employer?.line && title.line.text.includes(`${title.text} at ${employer.text}`);

/** Titles stacked above one employer all have it. */
function sharedWith(jobs: readonly Entry[]): Entry | undefined {
  const last = jobs.find(({ statements, employer }) => statements.length > 0 || employer);
  const line = last?.employer?.line;
  const closesStack =
    line !== undefined && line !== last?.title?.line && line === last?.lines.at(-1) && line.dates.length === 0;
  return closesStack ? last : undefined;
}

function standsBefore(name: Placed | undefined, other: Placed | undefined): boolean {
  return name !== undefined && (!other || (lineOf(name) - lineOf(other) || name.at - other.at) < 0);
}

const labelOf = ({ title, employer }: Position) => [title, employer].filter(Boolean).join(", ");
