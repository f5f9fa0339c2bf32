import { POSITION_NAMES } from "@sincerely/core";
import { readDate } from "./date-text";
import { type FormPosition, newLine, newPosition, newSection, type ResumeForm, replaceRow } from "./resume-form";

// The corrections that take one click. Each gives the fields of the form that change, and none loses a word.

type Change = Partial<ResumeForm>;

const OTHER_SECTION = "Other";
const DATE = String.raw`(?:(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.? |\d\d?[/.])?(?:19|20)\d\d`;
const DATE_RANGE = new RegExp(String.raw`\(?\b(${DATE})\s*(?:[-–—]|to)\s*(${DATE}|present|now|current)\b\)?`, "i");
const SEPARATOR = /\s*(?:[,|·\t]| [-–—@] | at )\s*/;

/** A position's heading as one line, without whatever `kept` says already. */
function headingOf(position: FormPosition, kept?: FormPosition): string {
  const words = (["title", "employer", "location"] as const).map((field) =>
    position[field] === kept?.[field] ? "" : position[field].trim(),
  );
  const dates = (one?: FormPosition) => [one?.start.text, one?.end.text].filter(Boolean).join(" – ");
  return [...words, dates(position) === dates(kept) ? "" : dates(position)].filter(Boolean).join(", ");
}

const asLines = (text: string) => (text ? [newLine(text)] : []);

export function swapNames({ positions }: ResumeForm, position: FormPosition): Change {
  const { title, employer } = position;
  return { positions: replaceRow(positions, { ...position, title: employer, employer: title, doubtful: [] }) };
}

/** Its heading fills what the one above lacks, and the rest of it becomes a line. */
export function mergeWithAbove({ positions }: ResumeForm, position: FormPosition): Change {
  const index = positions.indexOf(position);
  const above = positions[index - 1];
  if (!above) return {};
  const from = (field: "title" | "employer" | "location") => (above[field].trim() ? above : position);
  const { start, end } = above.start.text || above.end.text ? above : position;
  const merged = {
    ...above,
    title: from("title").title,
    employer: from("employer").employer,
    location: from("location").location,
    start,
    end,
    doubtful: POSITION_NAMES.filter((field) => from(field).doubtful?.includes(field)),
  };
  const achievements = [...above.achievements, ...asLines(headingOf(position, merged)), ...position.achievements];
  return { positions: positions.toSpliced(index - 1, 2, { ...merged, achievements }) };
}

/** The line becomes the heading of a new position. Which of its words are the title is a guess, and marked as one. */
export function splitAt({ positions }: ResumeForm, position: FormPosition, lineIndex: number): Change {
  const heading = position.achievements[lineIndex]?.text ?? "";
  const [dates = "", from = "", to = ""] = DATE_RANGE.exec(heading) ?? [];
  const [start, end] = [readDate(from, "start"), readDate(to, "end")];
  const words = start && end ? heading.replace(dates, ",") : heading;
  const [title = null, employer = null, ...rest] = words.split(SEPARATOR).filter(Boolean);
  const below = newPosition({
    title,
    employer,
    location: rest.join(", "),
    start: (end && start) ?? null,
    end: (start && end) ?? null,
    achievements: position.achievements.slice(lineIndex + 1).map(({ text }) => text),
    doubtful: [...POSITION_NAMES],
  });
  const above = { ...position, achievements: position.achievements.slice(0, lineIndex) };
  return { positions: positions.toSpliced(positions.indexOf(position), 1, above, below) };
}

/** Its heading and lines go to a section of their own, where they are still facts. */
export function notAJob({ positions, sections }: ResumeForm, position: FormPosition): Change {
  const earlier = sections.find(({ heading }) => heading === OTHER_SECTION);
  const other = earlier ?? newSection(OTHER_SECTION, []);
  const filled = { ...other, lines: [...other.lines, ...asLines(headingOf(position)), ...position.achievements] };
  return {
    positions: positions.filter((one) => one !== position),
    sections: earlier ? replaceRow(sections, filled) : [...sections, filled],
  };
}
