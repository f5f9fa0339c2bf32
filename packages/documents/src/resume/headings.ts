// Cuts the names and dates of a section into the headings of single jobs. Bullets usually part one heading from the next,
// but a job may have none, and some layouts name the employer below them.
import type { Dates } from "../lines/dates";
import type { LabelledLine } from "./label-lines";

export type Name = LabelledLine["names"][number];

/** A name or a date range in a heading, with the line that has it. */
export type Part = {
  line: LabelledLine;
  at: number;
  /** Bullets or prose stand before it. */
  followsBody?: boolean;
} & ({ kind: "dates"; dates: Dates; isRange: boolean } | Name);

const partsOf = (line: LabelledLine): Part[] =>
  [
    ...line.names.map((name) => ({ ...name, line, at: name.pieces[0]?.start ?? 0 })),
    ...line.dates.map(({ at, dates, isRange }) => ({ kind: "dates" as const, dates, isRange, line, at: at.start })),
  ].sort((a, b) => a.at - b.at);

/** Likeliest first. */
export const namesOf = (parts: readonly Part[], kind: Name["kind"]) =>
  parts.flatMap((part) => (part.kind === kind ? part : [])).sort((a, b) => b.chance - a.chance);

// What speaks for and against some parts being one job's heading. A name counts for its chance, so at most 1.
const WORTH = {
  heading: -1.1,
  dates: 0.7,
  /** Times its chance: a second title or employer has to be set aside. */
  spareName: -0.9,
  spareRange: -0.9,
  spareDate: -0.1,
  untitled: -0.4,
  afterSpace: 0.3,
  /** It opens with the same kind of part as the first heading does. */
  usualOpening: 0.3,
  /** A line that lists several jobs gives each a title. */
  midLine: { titled: -0.3, untitled: -1 },
  acrossBody: -0.9,
  /** Paid once in place of that, where every heading is set so. */
  habitOfCrossing: -1,
};
const MOST_PARTS = 12;

function worthOf(parts: readonly Part[], before: Part | undefined, usual: Part["kind"] | undefined): number {
  const [first] = parts;
  const named = (["title", "employer", "break"] as const).map((kind) => namesOf(parts, kind));
  const [titles = [], employers = [], breaks = []] = named;
  const dated = parts.flatMap((part) => (part.kind === "dates" ? part : []));
  // An employer's own dates may stand above those of its first role.
  const isEmployers = ({ line }: Part) => employers[0]?.line === line && titles[0]?.line !== line;
  const spareDates = dated.filter((part) => dated.length === 1 || !isEmployers(part)).slice(1);
  const [titled = 0, employed = 0, paused = 0] = named.map(
    ([best, ...spare]) => (best?.chance ?? 0) + spare.reduce((sum, { chance }) => sum + chance * WORTH.spareName, 0),
  );
  return (
    WORTH.heading +
    Math.max(
      titled + employed - (breaks[0]?.chance ?? 0),
      paused + 0.5 * Number(breaks.length > 0) - (titles[0]?.chance ?? 0) - (employers[0]?.chance ?? 0),
    ) +
    (dated.length > 0 ? WORTH.dates : 0) +
    spareDates.reduce(
      (sum, { isRange, line }) => sum + (isRange && line !== dated[0]?.line ? WORTH.spareRange : WORTH.spareDate),
      0,
    ) +
    (titles.length + breaks.length === 0 ? WORTH.untitled : 0) +
    (before?.line === first?.line
      ? WORTH.midLine[titles.some(({ line }) => line === first?.line) ? "titled" : "untitled"]
      : first?.line.gap
        ? WORTH.afterSpace
        : 0) +
    (first?.kind === usual ? WORTH.usualOpening : 0)
  );
}

/** The cut with the greatest total worth. */
export function cutHeadings(lines: readonly LabelledLine[]): Part[][] {
  let followsBody = false;
  const parts = lines.flatMap((line) => {
    followsBody ||= line.role === "item";
    const [first, ...rest] = line.role === "entry" ? partsOf(line) : [];
    if (!first) return [];
    const own = [{ ...first, followsBody }, ...rest];
    followsBody = false;
    return own;
  });
  const [usual, crossing] = [WORTH.acrossBody, 0].map((cost) => bestCut(parts, cost)) as [Cut, Cut];
  return (crossing.worth + WORTH.habitOfCrossing > usual.worth ? crossing : usual).headings;
}

type Cut = { worth: number; headings: Part[][] };

function bestCut(parts: readonly Part[], acrossBody: number): Cut {
  const best = [{ worth: 0, from: 0 }];
  for (let end = 1; end <= parts.length; end++) {
    const starts = Array.from({ length: Math.min(end, MOST_PARTS) }, (_, length) => end - 1 - length).reverse();
    const cuts = starts.map((from) => {
      const own = parts.slice(from, end);
      const crossings = own.slice(1).filter(({ followsBody }) => followsBody).length;
      return {
        from,
        worth: (best[from]?.worth ?? 0) + worthOf(own, parts[from - 1], parts[0]?.kind) + crossings * acrossBody,
      };
    });
    best.push(cuts.reduce((most, cut) => (cut.worth > most.worth ? cut : most)));
  }
  const headings: Part[][] = [];
  for (let end = parts.length; end > 0; end = best[end]?.from ?? 0) headings.unshift(parts.slice(best[end]?.from, end));
  return { worth: best.at(-1)?.worth ?? 0, headings };
}
