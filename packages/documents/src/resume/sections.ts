import { findDates, hasDateRange } from "../lines/dates";
import { commonest, isAllCaps, type Line, wordsOf } from "../lines/line";
import { findHeading, type Heading } from "./headings";
import { isPersonName } from "./person-name";
import { namesEmployer, titleScore } from "./phrases";
import { isPlace } from "./places";
import { DEGREE } from "./words/roles";
import { POSITION_LABEL, type SectionKind } from "./words/section-names";

/** `unknown` has a heading that says nothing of its kind. The lines above the first heading are `contact`. */
export type Section = { kind: SectionKind | "unknown"; heading: string; lines: Line[] };

/** How this resume sets its headings. */
type Look = { key: string; size: number; standsOut: boolean; onlyCaps: boolean; hasGap: boolean };

const MAIN_KINDS: readonly Section["kind"][] = ["experience", "education", "summary"];
// Type this much larger than the body was made larger on purpose.
const LARGER = 1.04;
const LONGEST_UNKNOWN_HEADING_WORDS = 6;

const lookKey = ({ text, size, faces, level }: Line) =>
  [level, size.toFixed(1), faces[0]?.face, isAllCaps(text), text.endsWith(":")].join();

/** Parts the lines at their headings. Words alone find the usual headings, and their look finds the rest. */
export function splitSections(lines: readonly Line[]): Section[] {
  const look = findLook(lines);
  const top: Section = { kind: "contact", heading: "", lines: [] };
  const sections = [top];
  let section = top;
  for (const [index, line] of lines.entries()) {
    // A sidebar may come before the name, or after the main column with contact details at its top.
    const isName = line.size > (look?.size ?? 1) * 1.2 && isPersonName(line.text);
    if (
      line.startsColumn ||
      isName ||
      (sections[1]?.kind === "contact" && endsSidebar(line, section, lines[index + 1]))
    )
      section = top;
    const opened =
      line.bullet && !line.level && !isMarkedHeading(line)
        ? null
        : openSection(line, section, look, lines.slice(index + 1, index + 3));
    if (opened) sections.push(opened);
    else section.lines.push(line);
    section = opened ?? section;
  }
  return sections;
}

/** "2. EXPERIENCE" is a heading, though it opens as an item of a list does. */
function isMarkedHeading({ text, gap }: Line): boolean {
  const heading = gap ? findHeading(text) : null;
  return heading?.exact === true && (isAllCaps(text) || MAIN_KINDS.includes(heading.kind));
}

/** Copied as text, a sidebar runs into the name, which shows by the job and employer under it. */
function endsSidebar({ text, gap }: Line, { kind }: Section, below: Line | undefined): boolean {
  if (!gap || (kind !== "skills" && kind !== "other") || !text.includes(" ") || !isPersonName(text)) return false;
  return titleScore(below?.text.split(/ at | \| /)[0] ?? "") === 2;
}

function findLook(lines: readonly Line[]): Look | null {
  const known = lines.filter((line) => !line.bullet && findHeading(line.text)?.exact);
  const key = commonest(known, lookKey, ({ text }) =>
    MAIN_KINDS.includes(findHeading(text)?.kind ?? "other") ? 5 : 1,
  );
  const alike = known.filter((line) => lookKey(line) === key);
  const [sample] = alike;
  if (!sample || key === undefined) return null;
  const standsOut = sample.level > 0 || sample.size > LARGER;
  const hasGap = alike.slice(1).every((line) => line.gap);
  return { key, size: sample.size, standsOut, onlyCaps: !standsOut && isAllCaps(sample.text), hasGap };
}

function openSection(line: Line, current: Section, look: Look | null, next: readonly Line[]): Section | null {
  const heading = findHeading(line.text);
  const named = { heading: line.text.replace(/ ?:$/, ""), lines: [] };
  if (heading) return headsSection(heading, line, current, look, next) ? { kind: heading.kind, ...named } : null;
  if (look && looksLikeHeading(line, current, look, next)) return { kind: "unknown", ...named };
  return openInline(line, current, look);
}

function headsSection(
  heading: Heading,
  line: Line,
  current: Section,
  look: Look | null,
  next: readonly Line[],
): boolean {
  const alike = !look || lookKey(line) === look.key;
  const marked = Boolean(look?.standsOut || look?.onlyCaps);
  if (!heading.exact) {
    const isEntry = current.kind === "experience" && heading.kind !== "experience" && !marked && next.some(isDated);
    return alike && !isEntry && (marked || (line.gap && heading.kind !== current.kind));
  }
  if (alike && marked) return true;
  if (current.kind === "skills" && /^(?:tools|technologies)$/i.test(line.text)) return false;
  // "Volunteer" under an organisation is a title, and "Key achievements" under a title is a label.
  if (titleScore(line.text) === 2 && (!alike || !line.gap || /experience|volunteering/.test(current.kind)))
    return false;
  if (current.kind === "experience" && POSITION_LABEL.test(line.text)) return alike && line.gap && !next[0]?.bullet;
  if (alike || MAIN_KINDS.includes(heading.kind)) return true;
  if (current.kind === "experience")
    return line.gap && !line.text.endsWith(":") && !(look?.standsOut && line.size <= 1 && !line.level);
  return (
    current.kind !== "skills" ||
    line.level > 0 ||
    line.size > LARGER ||
    !/languages|tools|technologies|skills|leadership/i.test(line.text)
  );
}

const isDated = ({ text, bullet }: Line) => !bullet && hasDateRange(text);

function looksLikeHeading(line: Line, current: Section, look: Look, next: readonly Line[]): boolean {
  const { text } = line;
  const [below] = next;
  if (!below || lookKey(line) !== look.key || (look.hasGap && !line.gap)) return false;
  if (wordsOf(text).length > LONGEST_UNKNOWN_HEADING_WORDS || /[\t|,@\d]|\.$|: /.test(text) || findDates(text))
    return false;
  if (titleScore(text) === 2 || namesEmployer(text) || DEGREE.test(text) || isPlace(text)) return false;
  if (current.lines.length === 0) return false;
  if (current.kind === "contact" && !current.heading && (isPersonName(text) || !line.gap)) return false;
  if (look.standsOut) return true;
  if (/experience|volunteering|education/.test(current.kind) && next.some(isDated)) return false;
  if (look.onlyCaps) return text.length > 4 && line.gap;
  return (
    current.kind !== "experience" && line.gap && below.gap && wordsOf(below.text).length > LONGEST_UNKNOWN_HEADING_WORDS
  );
}

/** A heading with its first line beside it: "Skills: Excel, SQL", or a heading in the margin. */
function openInline(line: Line, current: Section, look: Look | null): Section | null {
  const [, label = "", mark, rest = ""] = /^([^:\t]{3,40})(:\s|\t)(.+)$/s.exec(line.text) ?? [];
  const heading = findHeading(label);
  if (!heading?.exact || heading.kind === current.kind || titleScore(label) === 2) return null;
  const inMargin = mark === "\t" && !(look?.standsOut && line.size < look.size);
  const setApart = !look?.standsOut && (line.gap || !look || isAllCaps(label));
  if (!inMargin && !setApart) return null;
  const isDetail = /^(?:tools|technologies|(?:key )?achievements|(?:relevant )?coursework|honou?rs|projects?)$/i.test(
    label,
  );
  if (!inMargin && isDetail && current.kind !== "contact" && !isAllCaps(label)) return null;
  if (current.kind === "skills" && /languages/i.test(label)) return null;
  const text = rest.replace(/^• ?/, "");
  return { kind: heading.kind, heading: label, lines: [{ ...line, text, bullet: text !== rest, size: 1, level: 0 }] };
}
