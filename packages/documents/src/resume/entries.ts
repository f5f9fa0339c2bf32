import type { Line } from "../lines/line";
import { type EntryLine, readEntryLine } from "./entry-line";
import { assignRoles } from "./title-and-employer";
import { readToldPosition } from "./told-position";
import { COLUMN_LABELS, POSITION_LABEL } from "./words/section-names";

/** The lines of one position: those that say which job it was, and those that say what was done. */
export type Entry = { head: EntryLine[]; body: Line[] };

// A title, an employer, a place, dates, terms and a link, each on a line of its own.
const LONGEST_HEAD = 6;
const LONGEST_BLURB = 2;

export const namesOf = (head: readonly EntryLine[]) => head.flatMap(({ names }) => names);
export const datesOf = (head: readonly EntryLine[]) => head.find(({ dates }) => dates)?.dates ?? null;

function isNamed(head: readonly EntryLine[]): boolean {
  const { title, employer } = assignRoles(namesOf(head), null);
  return title !== null && employer !== null;
}

/** Groups a section's lines by position. Lines above the first position come in an entry with no head. */
export function groupEntries(lines: readonly Line[]): Entry[] {
  const content = lines.filter(({ text }) => !POSITION_LABEL.test(text) && !COLUMN_LABELS.test(text));
  const read = content.map((line) => readToldPosition(line) ?? readEntryLine(line));
  let entry: Entry = { head: [], body: [] };
  const entries = [entry];
  for (const [index, line] of content.entries()) {
    const part = read[index];
    const place = part ? placeOf(part, entry, upcoming(read, index)) : "body";
    if (!part || place === "body") {
      entry.body.push(line);
      continue;
    }
    if (place === "next") {
      entry = { head: [], body: [] };
      entries.push(entry);
    }
    entry.head.push(part);
    if (part.story) entry.body.push({ ...line, text: part.story, bullet: false });
  }
  return entries;
}

/** The unbroken run of heading lines that starts here, up to its first dates and the line after them. */
function upcoming(read: readonly (EntryLine | null)[], from: number): EntryLine[] {
  const run: EntryLine[] = [];
  for (const part of read.slice(from, from + LONGEST_HEAD)) {
    if (!part) break;
    run.push(part);
    if (part.dates) break;
  }
  return run;
}

function placeOf(part: EntryLine, { head, body }: Entry, run: readonly EntryLine[]): "head" | "body" | "next" {
  const isOpen = head.length > 0 && head.length < LONGEST_HEAD;
  const dated = datesOf(head) !== null;
  if (part.names.length === 0 && !part.dates) return isOpen ? "head" : "body";
  if (part.names.length === 0 && isOpen && !dated && (body.length === 0 || run.length === 1)) return "head";

  if (isOpen && followsBlurb(part, { head, body }, run)) return "head";

  if (isOpen && body.length === 0) {
    if (part.dates && dated) return "next";
    if (!isNamed(head)) return isNamed([part]) && namesOf(head).length > 0 && datesOf(run) && dated ? "next" : "head";
    if (!dated) return isNamed([part]) || (part.line.gap && isNamed(run)) ? "next" : "head";
    // A third name straight under a full heading is a team or a town, unless it leads to dates of its own.
    if (!datesOf(run) && !isNamed(run)) return part.line.gap || head.length > 2 ? "body" : "head";
  }
  return startsPosition(part, run, dated) ? "next" : "body";
}

/** Whether this is the title that an employer still lacks, after a line or two that describe the employer. */
function followsBlurb(part: EntryLine, { head, body }: Entry, run: readonly EntryLine[]): boolean {
  if (body.length === 0 || body.length > LONGEST_BLURB || body.some(({ bullet }) => bullet)) return false;
  return !part.line.gap && !datesOf(run) && part.names.some(isTitle) && !namesOf(head).some(isTitle);
}

function startsPosition(part: EntryLine, run: readonly EntryLine[], othersAreDated: boolean): boolean {
  const hasTitle = (head: readonly EntryLine[]) => namesOf(head).some((name) => isTitle(name));
  if (part.dates || part.line.level > 0) return true;
  // A short unmarked achievement may stand just above the next position's heading.
  const after = run.slice(1);
  if (isNamed(after) && hasTitle(after) && !hasTitle([part]) && !part.line.gap && !part.place) return false;
  if (datesOf(run)) return true;
  if (part.place) return true;
  return hasTitle(run) ? isNamed(run) || part.line.gap : !othersAreDated && (part.line.gap || isNamed(run));
}

const isTitle = ({ pieces, role }: EntryLine["names"][number]) =>
  pieces.some((piece) => assignRoles([{ pieces: [piece], role }], null).title !== null);
