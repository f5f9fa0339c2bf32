import type { Position } from "@sincerely/core";
import { type Resume, UserError } from "@sincerely/core";
import { countWords } from "@sincerely/prose";
import { liken } from "../labelling/likeness";
import { unwrap } from "../lines/join";
import { assertLineCount } from "../lines/limits";
import { flatten, type Line } from "../lines/line";
import { EMAIL, readContact } from "./contact";
import { toStatements } from "./jobs";
import { type LabelledLine, labelLines } from "./label-lines";
import { readPositions } from "./positions";
import { readSkills } from "./skills";

type Section = { kind: LabelledLine["section"]; heading: string; lines: LabelledLine[] };

const DETAILS_HEADING = "Position details";
const POST_WORDING =
  /\b(?:we are (?:looking|seeking|hiring)|we're (?:looking|hiring)|you will|you'll|apply|applicants?|the (?:ideal|successful) candidate|we offer|equal opportunity|salary)\b/gi;
// A line at the top with fewer words, and no job in it, is a handle or a stray label rather than a summary.
const SHORTEST_SUMMARY_WORDS = 6;
// A line that is less surely noise than this is kept, for the user to place.
const DROPPED_FROM = 0.9;

/** The resume in the lines of a document. Throws a `UserError` if they are plainly no resume. */
export function resumeFromLines(document: readonly Line[]): Resume {
  assertLineCount(document.length);
  const labelled = labelLines(document).map(keepInList);
  const lines = unwrap(
    labelled.filter(({ role }) => role !== "noise"),
    (above, line) => line.role === "more" && above.role !== "heading" && above.role !== "top",
  );
  const { contact, rest } = readContact(lines.filter(({ role }) => role === "top"));
  const { doubtful, ...details } = contact;
  const resume: Resume = {
    ...details,
    summary: [],
    positions: [],
    skills: [],
    education: [],
    sections: [],
    unplaced: [],
    doubtful,
  };
  for (const line of rest) {
    const isSummary = liken(line.text).best === "title" || countWords(line.text) >= SHORTEST_SUMMARY_WORDS;
    (isSummary ? resume.summary : resume.unplaced).push(...toStatements([line]));
  }

  const sections = toSections(lines.filter(({ role }) => role !== "top"));
  // With no other jobs, a student's volunteering stands in for them.
  const isWhole = ({ title, employer }: Position) => title !== null && employer !== null;
  const hasWhole = (wanted: Section["kind"]) =>
    sections.some(({ kind, lines }) => kind === wanted && readPositions(lines).positions.some(isWhole));
  const jobsKind = !hasWhole("work") && hasWhole("volunteering") ? "volunteering" : "work";
  for (const section of sections) {
    const hasJobs = section.kind === jobsKind && section.lines.some(({ names }) => names.length > 0);
    if (hasJobs) addPositions(resume, section.lines);
    else addSection(resume, section);
  }
  for (const { role, roleChance, text } of labelled)
    if (role === "noise" && roleChance < DROPPED_FROM) resume.unplaced.push(flatten(text));
  resume.email ??=
    lines.flatMap(({ text, section }) =>
      section === "references" || section === "work" ? [] : (EMAIL.exec(text)?.[0] ?? []),
    )[0] ?? null;

  assertResume(resume, lines);
  return resume;
}

/** A page's footer stands apart. What only may be one, and hangs on to a list, is that list's last item. */
function keepInList(line: LabelledLine, at: number, lines: readonly LabelledLine[]): LabelledLine {
  const hangsOn = !line.gap && lines[at - 1]?.role === "item" && lines[at - 1]?.bullet === line.bullet;
  return line.role === "noise" && line.roleChance < DROPPED_FROM && hangsOn ? { ...line, role: "item" } : line;
}

function toSections(lines: readonly LabelledLine[]): Section[] {
  const sections: Section[] = [];
  for (const line of lines) {
    const last = sections.at(-1);
    if (line.role === "heading")
      sections.push({ kind: line.section, heading: line.text.replace(/ ?:$/, ""), lines: [] });
    else if (last?.kind === line.section) last.lines.push(line);
    else sections.push({ kind: line.section, heading: last?.lines.length === 0 ? last.heading : "", lines: [line] });
  }
  return sections;
}

function addSection(resume: Resume, { kind, heading, lines }: Section): void {
  const texts = lines.map(({ text }) => flatten(text));
  // A referee's title and a recommender's praise are not the applicant's words.
  if (kind === "references") return;
  if (lines.length === 0 && heading && liken(heading).best.charAt(0) !== "#") resume.unplaced.push(heading);
  else if (kind === "summary") resume.summary.push(...toStatements(lines));
  else if (kind === "education") resume.education.push(...texts);
  else if (kind === "skills") {
    const { skills, statements } = readSkills(lines);
    resume.skills.push(...skills);
    addLines(resume, heading || "Skills", statements);
  } else if (heading) addLines(resume, heading, texts);
  else resume.unplaced.push(...texts);
}

function addPositions(resume: Resume, lines: readonly LabelledLine[]): void {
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

function assertResume(resume: Resume, lines: readonly Line[]): void {
  if (resume.positions.some(({ start, title, employer }) => start && title && employer)) return;
  const text = lines.map((line) => line.text).join("\n");
  const isPost = new Set(text.toLowerCase().match(POST_WORDING)).size >= 2;
  if (isPost)
    throw new UserError("not-a-resume", "This looks like a job post, not a resume. Add your own resume here.");
  const parts = [
    resume.positions.filter(({ start, achievements }) => start ?? achievements[0]),
    resume.education,
    resume.skills,
  ].filter((part) => part.length > 0).length;
  const signs =
    parts +
    Number(resume.name !== null && resume.doubtful?.length === 0) +
    Number((resume.email ?? resume.phone) !== null);
  if (signs >= 2 && (parts > 0 || !/^dear /im.test(text))) return;
  throw new UserError(
    "not-a-resume",
    "This does not look like a resume: no jobs, education or skills were found in it. Check that it is the right text, or add headings such as Experience and Education.",
  );
}
