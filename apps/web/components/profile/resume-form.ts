import type { Position, Resume } from "@sincerely/core";
import { readDate, showDate } from "./date-text";

/** Keys let a row keep its focus while the rows around it come and go. */
export type Line = { key: number; text: string };
/** `value` is the last date that `text` could be read as. */
export type FormDate = { text: string; value: string | null };
export type FormSection = { key: number; heading: string; lines: Line[] };
export type FormPosition = Record<"title" | "employer" | "location", string> & {
  key: number;
  start: FormDate;
  end: FormDate;
  achievements: Line[];
  doubtful?: Position["doubtful"];
};

/** A resume while it is being corrected: unlike a stored one, it may have blank rows and half-typed dates. */
export type ResumeForm = Record<"label" | "name" | "email" | "phone" | "location", string> &
  Record<"links" | "summary" | "education" | "unplaced", Line[]> & {
    skills: string[];
    positions: FormPosition[];
    sections: FormSection[];
    doubtful?: Resume["doubtful"];
  };

let lastKey = 0;

export const newLine = (text = ""): Line => ({ key: ++lastKey, text });

export const newSection = (heading = "", lines = [""]): FormSection => ({
  key: ++lastKey,
  heading,
  lines: lines.map((line) => newLine(line)),
});

export const newPosition = (position?: Position): FormPosition => ({
  key: ++lastKey,
  title: position?.title ?? "",
  employer: position?.employer ?? "",
  location: position?.location ?? "",
  start: toFormDate(position?.start ?? null),
  end: toFormDate(position?.end ?? null),
  achievements: toLines(position?.achievements ?? [""]),
  doubtful: position ? position.doubtful : [],
});

const toLines = (texts: string[]) => texts.map((text) => newLine(text));
const toFormDate = (value: string | null): FormDate => ({ text: showDate(value), value });

export const toForm = (label: string, resume: Resume): ResumeForm => ({
  label,
  name: resume.name ?? "",
  email: resume.email ?? "",
  phone: resume.phone ?? "",
  location: resume.location ?? "",
  links: toLines(resume.links),
  summary: toLines(resume.summary),
  positions: resume.positions.map(newPosition),
  skills: resume.skills,
  education: toLines(resume.education),
  sections: resume.sections.map(({ heading, lines }) => newSection(heading, lines)),
  unplaced: toLines(resume.unplaced),
  doubtful: resume.doubtful,
});

const orNull = (text: string) => text.trim() || null;
const toTexts = (lines: Line[]) => lines.flatMap(({ text }) => text.split("\n")).flatMap((text) => orNull(text) ?? []);

export const toPosition = (position: FormPosition): Position => ({
  employer: orNull(position.employer),
  title: orNull(position.title),
  start: position.start.value,
  end: position.end.value,
  location: orNull(position.location),
  achievements: toTexts(position.achievements),
  doubtful: position.doubtful,
});

const saysAnything = ({ achievements, doubtful: _doubtful, ...fields }: Position) =>
  achievements.length > 0 || Object.values(fields).some(Boolean);

/** Leaves out what is blank. Several lines pasted into one row become a line each. */
export const toResume = (form: ResumeForm): Resume => ({
  name: orNull(form.name),
  email: orNull(form.email),
  phone: orNull(form.phone),
  location: orNull(form.location),
  links: toTexts(form.links),
  summary: toTexts(form.summary),
  positions: form.positions.map(toPosition).filter(saysAnything),
  skills: form.skills,
  education: toTexts(form.education),
  sections: form.sections
    .filter(({ heading, lines }) => orNull(heading) || toTexts(lines).length > 0)
    .map(({ heading, lines }) => ({ heading: orNull(heading) ?? "Other", lines: toTexts(lines) })),
  unplaced: toTexts(form.unplaced),
  doubtful: form.doubtful,
});

export const hasUnreadableDate = (form: ResumeForm): boolean =>
  form.positions.some(
    ({ start, end }) => readDate(start.text, "start") === undefined || readDate(end.text, "end") === undefined,
  );

export const positionName = ({ title, employer }: FormPosition): string =>
  [orNull(title), orNull(employer)].filter(Boolean).join(" at ") || "New position";

export const sectionName = ({ heading }: FormSection): string => orNull(heading) ?? "New section";

export const replaceRow = <Row extends { key: number }>(rows: Row[], row: Row): Row[] =>
  rows.map((other) => (other.key === row.key ? row : other));

export const withoutRow = <Row extends { key: number }>(rows: Row[], row: Row): Row[] =>
  rows.filter((other) => other.key !== row.key);

/** Changes some fields of the form. Naming what the change `removed` offers to undo it. */
export type EditForm = (change: Partial<ResumeForm>, removed?: string) => void;
export type FormPartProps = { form: ResumeForm; edit: EditForm };
