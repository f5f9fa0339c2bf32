import { normalizeText, type Position, type Resume, type ResumeSection, UserError } from "@sincerely/core";
import { upperFirst } from "@sincerely/english";
import { splitSentences } from "@sincerely/prose";
import { z } from "zod";
import { readDate } from "../lines/dates";
import { stripMarkup } from "../lines/text-lines";
import { toNameCase } from "../names/casing";

// Files in the wild bend the standard, so a field of the wrong type is read as absent.
const text = z
  .union([z.string(), z.number()])
  .transform((value) =>
    stripMarkup(normalizeText(String(value)))
      .replace(/[ \t]+/g, " ")
      .trim(),
  )
  .catch("");
const texts = z
  .union([z.array(text), text.transform((one) => [one])])
  .transform((all) => all.filter(Boolean))
  .catch([]);
const fields = z.record(z.string(), z.unknown()).catch({});
const items = z.array(fields).catch([]);

type Fields = z.infer<typeof fields>;
type DateReader = (date: string) => string | null;

// References are other people's words about the applicant, so they are no facts of theirs.
const NOT_SECTIONS = new Set(["$schema", "meta", "basics", "work", "education", "skills", "references"]);
const PROSE_FIELDS = new Set(["summary", "description", "highlights", "courses"]);
const NUMERIC_DATE = /^(\d\d?)[./-](\d\d?)[./-](\d{4}|\d\d)$/;

const pick = (item: Fields, ...keys: string[]) => keys.map((key) => text.parse(item[key])).filter(Boolean);
const sentencesOf = (value: unknown) => splitSentences(text.parse(value)).map((sentence) => sentence.text);

/** Reads the JSON Resume format (jsonresume.org), old field names included. */
export function parseJsonResume(source: string): Resume {
  const json = fields.parse(parseJson(source));
  const basics = fields.parse(json.basics);
  const [name] = pick(basics, "name");
  const work = items.parse(json.work);
  if (!name && work.length === 0) {
    throw new UserError(
      "not-a-resume",
      'This JSON is not in the JSON Resume format: it has no "basics" or "work". Add a PDF or Word version, or paste the text.',
    );
  }
  const toDate = dateReader(json);
  const profiles = items.parse(basics.profiles);
  const sections = Object.entries(json).flatMap(([key, value]): ResumeSection[] =>
    NOT_SECTIONS.has(key) ? [] : [{ heading: upperFirst(key), lines: describeAll(value) }],
  );
  const details = work.flatMap((job) =>
    pick(job, "description").map((about) => [...pick(job, "name", "company"), about].join(": ")),
  );
  return {
    name: name ? toNameCase(name) : null,
    email: pick(basics, "email")[0] ?? null,
    phone: pick(basics, "phone")[0] ?? null,
    location: pick(fields.parse(basics.location), "city", "region").join(", ") || text.parse(basics.location) || null,
    links: [
      ...pick(basics, "url", "website"),
      ...profiles.flatMap((profile) => pick(profile, "url", "username").slice(0, 1)),
    ],
    summary: [...pick(basics, "label"), ...sentencesOf(basics.summary)],
    positions: work.map((job) => toPosition(job, toDate)),
    skills: [...texts.parse(json.skills), ...items.parse(json.skills).flatMap(toSkills)],
    education: items.parse(json.education).flatMap((study) => toEducation(study, toDate)),
    sections: [{ heading: "Position details", lines: details }, ...sections].filter(({ lines }) => lines.length > 0),
    unplaced: [],
    doubtful: [],
  };
}

function parseJson(source: string): unknown {
  try {
    return JSON.parse(source);
  } catch {
    throw new UserError(
      "broken-file",
      "This JSON is broken or cut short. Export it again, or paste the resume as text.",
    );
  }
}

/** In "01/09/2017" either number may be the month. It is known if the file's other dates allow only one order. */
function dateReader(json: Fields): DateReader {
  const dates = Object.values(json)
    .flatMap((list) => items.parse(list))
    .flatMap((item) => pick(item, "startDate", "endDate", "date", "releaseDate"));
  const monthPlaces = [1, 2].filter((place) => !dates.some((date) => Number(NUMERIC_DATE.exec(date)?.[place]) > 12));
  return (date) => readDate(monthPlaces.length === 1 ? date.replace(NUMERIC_DATE, `$${monthPlaces[0]}/$3`) : date);
}

function toPosition(job: Fields, toDate: DateReader): Position {
  const start = toDate(text.parse(job.startDate));
  return {
    employer: pick(job, "name", "company")[0] ?? null,
    title: pick(job, "position", "title")[0] ?? null,
    start,
    // The format marks a current job by leaving its end out.
    end: toDate(text.parse(job.endDate)) ?? (start && "present"),
    location: pick(job, "location")[0] ?? null,
    achievements: [...sentencesOf(job.summary), ...texts.parse(job.highlights)],
    doubtful: [],
  };
}

function toSkills(skill: Fields): string[] {
  const [level] = pick(skill, "level");
  return [...pick(skill, "name").map((name) => (level ? `${name} (${level})` : name)), ...texts.parse(skill.keywords)];
}

function toEducation(study: Fields, toDate: DateReader): string[] {
  const years = pick(study, "startDate", "endDate")
    .flatMap((date) => toDate(date) ?? [])
    .join(" to ");
  const score = pick(study, "score", "gpa").map((value) => `score ${value}`);
  const line = [pick(study, "studyType", "area").join(" in "), ...pick(study, "institution"), years, ...score];
  return [line.filter(Boolean).join(", "), ...texts.parse(study.courses)].filter(Boolean);
}

/** Any other list: each item's short fields on one line, and its prose under them. */
function describeAll(value: unknown): string[] {
  const described = items.parse(value).flatMap((item) => {
    const entries = Object.entries(item);
    const valuesOf = (prose: boolean) =>
      entries.flatMap(([key, field]) => (PROSE_FIELDS.has(key) === prose ? texts.parse(field) : []));
    return [valuesOf(false).join(", "), ...valuesOf(true)];
  });
  return [...texts.parse(value), ...described].filter(Boolean);
}
