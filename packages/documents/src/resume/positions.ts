import type { Position } from "@sincerely/core";
import { splitSentences } from "@sincerely/prose";
import { commonest, flatten, type Line, wordsOf } from "../lines/line";
import { datesOf, type Entry, groupEntries, namesOf } from "./entries";
import { isCapitalised, startsWithAction, stopShouting } from "./phrases";
import { assignRoles, type Roles } from "./title-and-employer";
import { EMPLOYMENT_TERMS } from "./words/roles";

type ReadPositions = {
  positions: Position[];
  /** What a position's heading says beyond its fields: "Staff Nurse, St Mary's: Band 5". */
  details: string[];
  unplaced: string[];
};

const LONGEST_STRAY = 12;
const OWN_ACCOUNT = /freelanc|self[- ]employed|independent|private|career break/i;

/** A bullet is one statement, and prose is one for each sentence. */
export const toStatements = (lines: readonly Line[]): string[] =>
  lines.flatMap(({ text, bullet }) =>
    bullet ? [flatten(text)] : splitSentences(flatten(text)).map(({ text }) => text),
  );

/** The positions in the lines of an experience section. */
export function readPositions(lines: readonly Line[]): ReadPositions {
  const [lead, ...entries] = groupEntries(lines);
  const orders = entries.flatMap(({ head }) => assignRoles(namesOf(head), null).order ?? []);
  const habit = commonest(orders, (order) => order) ?? null;
  const allRoles = entries.map(({ head }) => assignRoles(namesOf(head), habit));
  const read: ReadPositions = { positions: [], details: [], unplaced: toStatements(lead?.body ?? []) };

  const namesNoEmployer = allRoles.every(({ employer }) => employer === null);

  // The employer named on a line of its own, which covers the titles listed under it.
  let cover: Position | null = null;
  for (const [index, entry] of entries.entries()) {
    const roles = allRoles[index] ?? assignRoles([], null);
    const strays = straysOf(entry.body);
    read.unplaced.push(...toStatements(strays));
    const position = toPosition({ ...entry, body: entry.body.filter((line) => !strays.includes(line)) }, roles);
    const details = [...entry.head.flatMap((part) => part.details), ...roles.others];
    // "Buyer (Valley Pack)": with no employer anywhere else, the brackets hold it.
    const [aside = ""] = details;
    if (namesNoEmployer && isTitleAlone(roles) && couldBeEmployer(aside)) position.employer = details.shift() ?? null;
    if (cover && isTitleAlone(roles)) {
      position.employer = cover.employer;
      position.location ??= cover.location;
    } else {
      cover = standsAlone(entry, roles) ? position : null;
    }
    const onlyCovers = cover === position && !position.title && isTitleAlone(allRoles[index + 1]);
    if (onlyCovers) details.push(...position.achievements, ...describeSpan(position));
    else read.positions.push(position);
    const job = [position.title, position.employer].filter(Boolean).join(", ");
    if (details.length > 0) read.details.push([job, details.join(", ")].filter(Boolean).join(": "));
  }
  return read;
}

/**
 * Short lines set apart below a position's unbroken block, such as "Mat leave 2022". They are entries of their own
 * that could not be read, unless a list follows and shows that they head it.
 */
function straysOf(body: readonly Line[]): Line[] {
  const from = body.findIndex(({ gap }, at) => gap && at > 0);
  const below = from < 0 ? [] : body.slice(from);
  const standApart = below.every(
    ({ bullet, gap, text }) =>
      !bullet && (!gap || (wordsOf(text).length <= LONGEST_STRAY && !startsWithAction(text) && !/[.:]$/.test(text))),
  );
  // Where every line is set apart, that says nothing.
  return standApart && !body[0]?.gap ? below : [];
}

const couldBeEmployer = (aside: string) =>
  /^\p{Lu}/u.test(aside) && isCapitalised(aside) && !EMPLOYMENT_TERMS.test(aside) && !OWN_ACCOUNT.test(aside);

const describeSpan = ({ start, end }: Position) => (start ? [`${start} to ${end}`] : []);

const isTitleAlone = (roles?: Roles) => Boolean(roles?.title && !roles.employer && !OWN_ACCOUNT.test(roles.title));

function standsAlone({ head }: Entry, { employer }: Roles): boolean {
  const first = head.find(({ names }) => names.length > 0);
  const roles = assignRoles(first?.names ?? [], null);
  return (
    employer !== null &&
    first?.names[0]?.pieces.join(", ").startsWith(employer) === true &&
    (roles.title === null || roles.order === null)
  );
}

function toPosition({ head, body }: Entry, { title, employer }: Roles): Position {
  const dates = datesOf(head);
  return {
    employer: employer && stopShouting(employer),
    title: title && stopShouting(title),
    start: dates?.start ?? null,
    end: dates?.end ?? null,
    location: head.flatMap(({ place }) => place ?? []).join(", ") || null,
    achievements: toStatements(body),
  };
}
