import { type Resume, UserError } from "@sincerely/core";
import { hasDateRange } from "../lines/dates";
import { assertLineCount } from "../lines/limits";
import { flatten, type Line, wordsOf } from "../lines/line";
import { EMAIL, readContact } from "./contact";
import { readEntryLine } from "./entry-line";
import { titleScore } from "./phrases";
import { readPositions, toStatements } from "./positions";
import { type Section, splitSections } from "./sections";
import { readSkills } from "./skills";
import { unwrap } from "./unwrap";
import { DEGREE } from "./words/roles";

const DETAILS_HEADING = "Position details";
const POST_WORDING =
  /\b(?:we are (?:looking|seeking|hiring)|we're (?:looking|hiring)|you will|you'll|apply|applicants?|the (?:ideal|successful) candidate|we offer|equal opportunity|salary)\b/gi;
// A line at the top with fewer words, and no job in it, is a handle or a stray label rather than a summary.
const SHORTEST_SUMMARY_WORDS = 6;

/** The resume in the lines of a document. Throws a `UserError` if they are plainly no resume. */
export function resumeFromLines(document: readonly Line[]): Resume {
  assertLineCount(document.length);
  const lines = unwrap(document.filter(({ text }) => !/^page \d+ of \d+$/i.test(text)));
  const sections = splitSections(lines.filter((line) => !offersReferences(line)));
  const { contact, rest } = readContact(sections.flatMap(({ kind, lines }) => (kind === "contact" ? lines : [])));
  const resume: Resume = {
    ...contact,
    summary: [],
    positions: [],
    skills: [],
    education: [],
    sections: [],
    unplaced: [],
  };
  const hasExperience = sections.some(({ kind }) => kind === "experience");

  const firstJob = hasExperience ? -1 : findFirstJob(rest);
  for (const line of firstJob < 0 ? rest : rest.slice(0, firstJob)) {
    const isSummary = titleScore(line.text) > 0 || wordsOf(line.text).length >= SHORTEST_SUMMARY_WORDS;
    (isSummary ? resume.summary : resume.unplaced).push(...toStatements([line]));
  }
  if (firstJob >= 0) addUnheaded(resume, rest.slice(firstJob));
  for (const section of sections)
    addSection(resume, !hasExperience && listsPositions(section) ? { ...section, kind: "experience" } : section);
  addLines(
    resume,
    "References",
    lines.filter(offersReferences).map(({ text }) => text),
  );
  resume.email ??= findOwnEmail(sections);

  assertResume(resume, lines);
  return resume;
}

// This closing line has no heading, and is no part of the section above it.
const offersReferences = ({ text }: Line) => /^(?:references|referees)\b.{0,30}\brequest\.?$/i.test(text);

function addSection(resume: Resume, { kind, heading, lines }: Section): void {
  if (kind === "contact") return;
  if (kind === "summary") resume.summary.push(...toStatements(lines));
  else if (kind === "education") resume.education.push(...lines.map(({ text }) => flatten(text)));
  else if (kind === "experience") addPositions(resume, lines);
  else if (kind === "skills") {
    const { skills, statements } = readSkills(lines);
    resume.skills.push(...skills);
    addLines(resume, heading, statements);
  } else if (kind === "unknown" && lines.length === 0) resume.unplaced.push(heading);
  else
    addLines(
      resume,
      heading,
      lines.map(({ text }) => flatten(text)),
    );
}

function addPositions(resume: Resume, lines: readonly Line[]): void {
  const { positions, details, unplaced } = readPositions(lines);
  resume.positions.push(...positions);
  resume.unplaced.push(...unplaced);
  addLines(resume, DETAILS_HEADING, details);
}

function addLines(resume: Resume, heading: string, lines: string[]): void {
  if (lines.length === 0) return;
  const section = resume.sections.find((section) => section.heading === heading);
  if (section) section.lines.push(...lines);
  else resume.sections.push({ heading, lines });
}

/** Where the jobs start in a resume with no headings, or -1. */
function findFirstJob(lines: readonly Line[]): number {
  const dated = lines.findIndex((line) => hasDateRange(line.text) && readEntryLine(line));
  const [datedLine] = lines.slice(Math.max(dated, 0));
  if (dated < 0 || !datedLine) return -1;
  let first = dated;
  let names = readEntryLine(datedLine)?.names.flatMap(({ pieces }) => pieces).length ?? 0;
  for (const above of lines.slice(Math.max(0, dated - 2), dated).reverse()) {
    if (names >= 2 || lines[first]?.gap || !readEntryLine(above)) break;
    first--;
    names++;
  }
  return first;
}

function addUnheaded(resume: Resume, lines: readonly Line[]): void {
  const isStudy = (line: Line) => !line.bullet && DEGREE.test(line.text.split(/[,\t|]/)[0] ?? "");
  addPositions(
    resume,
    lines.filter((line) => !isStudy(line)),
  );
  resume.education.push(...lines.filter(isStudy).map(({ text }) => flatten(text)));
}

/** With no experience section, a student's volunteering or an oddly headed list of jobs stands in for it. */
function listsPositions({ kind, lines }: Section): boolean {
  if (kind !== "volunteering" && kind !== "unknown" && kind !== "summary") return false;
  const { positions, unplaced } = readPositions(lines);
  const whole = positions.every(({ title, employer, start }) => titleScore(title ?? "") > 0 && employer && start);
  return positions.length > 0 && whole && (kind !== "summary" || unplaced.length === 0);
}

/** An address outside the contact details, unless it is a referee's. */
function findOwnEmail(sections: readonly Section[]): string | null {
  const own = sections.filter(({ heading, kind }) => kind !== "experience" && !/refere/i.test(heading));
  return own.flatMap(({ lines }) => lines.flatMap(({ text }) => EMAIL.exec(text)?.[0] ?? []))[0] ?? null;
}

function assertResume(resume: Resume, lines: readonly Line[]): void {
  if (resume.positions.some(({ start, title, employer }) => start && title && employer)) return;
  const text = lines.map((line) => line.text).join("\n");
  const isPost = new Set(text.toLowerCase().match(POST_WORDING)).size >= 2;
  if (isPost)
    throw new UserError("not-a-resume", "This looks like a job post, not a resume. Add your own resume here.");
  const parts = [resume.positions, resume.education, resume.skills].filter((part) => part.length > 0).length;
  const signs = parts + Number(resume.name !== null) + Number((resume.email ?? resume.phone) !== null);
  if (signs >= 2 && (parts > 0 || !/^dear /im.test(text))) return;
  throw new UserError(
    "not-a-resume",
    "This does not look like a resume: no jobs, education or skills were found in it. Check that it is the right text, or add headings such as Experience and Education.",
  );
}
