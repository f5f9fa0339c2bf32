// The ways of heading a job. Each resume draws one and keeps to it, as people do.

import type { Random } from "@sincerely/labelling/fitting";
import type { SectionKind } from "../../../src/labelling/likeness";
import type { Row, Span } from "../../corpus/content";

/** Rows, with others beside them in a margin. */
export type Block = { rows: Row[]; margin?: Row[] };

type Field = "title" | "employer" | "place" | "dates";
export type Fields = Partial<Record<Field, Span[]>>;

const SEPARATORS = [", ", ", ", ", ", " | ", " | ", " – ", " - ", " — ", " · ", " • ", " / ", ": "];
// The layouts of the best-known templates and profile exports, which chance alone would seldom draw.
const USUAL = [
  "employer\ntitle\ndates\nplace",
  "employer\ntitle\ndates\nplace",
  "title\nemployer\ndates\nplace",
  "title\tdates\nemployer\tplace",
  "employer\tplace\ntitle\tdates",
  "title\nemployer-place\ndates",
  "title\nemployer - place\ndates",
  "title, employer, place\ndates",
  "employer, place — title\ndates",
  "dates place\ntitle employer",
  "dates\ttitle, employer, place",
  "title | employer | place | dates",
];
const LABELS = {
  title: [
    "Position",
    "Job title",
    "Role",
    "Designation",
    "Occupation or position held",
    "Post",
    "Title",
    "Position held",
  ],
  employer: [
    "Employer",
    "Company",
    "Organisation",
    "Name and address of employer",
    "Hospital",
    "School",
    "Company name",
    "Firm",
  ],
  place: ["Location", "Address", "City", "Place"],
  dates: ["Dates", "Period", "Duration", "From / to", "Date employed"],
};
const MONTHS = "January February March April May June July August September October November December".split(" ");

/** A way of writing the months from one to another, each counted from the year 0. Null is the present. */
export function drawDates({ pick }: Random): (from: number, to: number | null) => string {
  const form = pick([
    "Y",
    "Y",
    "b Y",
    "b Y",
    "b Y",
    "B Y",
    "B Y",
    "b. Y",
    "m/Y",
    "m/Y",
    "m.Y",
    "Y-m",
    "b 'y",
    "B, Y",
    "d/m/Y",
    "m/y",
  ]);
  const [until, now] = [
    pick([" – ", " – ", " - ", " - ", "–", "-", " to ", " — "]),
    pick(["Present", "Present", "Present", "present", "Current", "Now", "date", "ongoing"]),
  ];
  const write = (month: number) => {
    const [name = "", year] = [MONTHS[month % 12], String(Math.floor(month / 12))];
    const parts: Record<string, string> = {
      Y: year,
      y: year.slice(2),
      B: name,
      b: name.slice(0, 3),
      m: String((month % 12) + 1).padStart(2, "0"),
      d: "15",
    };
    return form.replace(/\w/g, (letter) => parts[letter] ?? letter);
  };
  return (from, to) => write(from) + until + (to === null ? now : write(to));
}

/** Sets the fields that an entry has. "\n" starts a row and "\t" a cell. */
export function drawHeading(random: Random, { isStyled, hasMargin }: { isStyled: boolean; hasMargin: boolean }) {
  const { pick, chance, between } = random;
  const usual = chance(0.2) ? pick(USUAL).split(/(\W+)/) : null;
  const order: Field[] = chance(0.55) ? ["title", "employer"] : ["employer", "title"];
  order.splice(pick([2, 2, 2, 2, 1, 1, 0, 0]), 0, "dates");
  order.splice(order.indexOf(pick(["employer", "employer", "employer", "dates", order[2] ?? "dates"])) + 1, 0, "place");
  if (usual) order.splice(0, 4, ...(usual.filter((_, at) => at % 2 === 0) as Field[]));
  const labels = chance(0.08) && Object.fromEntries(order.map((field) => [field, pick(LABELS[field])]));
  const labelEnd = pick([": ", ":\t", "\t", "\t: "]);
  const margin: Field[] = hasMargin
    ? pick<Field[]>([
        ["dates"],
        ["dates"],
        ["dates", "place"],
        ["place", "dates"],
        ["dates", "employer", "place"],
        ["employer", "dates"],
      ])
    : [];
  const faces = Object.fromEntries(
    order.map((field) => {
      const isName = field === "title" || field === "employer";
      return [
        field,
        isStyled
          ? { bold: chance(isName ? 0.6 : 0.12), italic: chance(0.25), caps: chance(isName ? 0.13 : 0.05) }
          : { caps: isName && chance(0.13) },
      ];
    }),
  );
  const separator = pick(SEPARATORS);
  const joints = Object.fromEntries(
    order.map((field, at) => {
      const [before = field, own] = [order[at - 1], faces[field]];
      const differs = faces[before]?.bold !== own?.bold || faces[before]?.italic !== own?.italic;
      if (labels || usual) return [field, labels ? "\n" : (usual?.[at * 2 - 1] ?? "\n")];
      const inline = chance(0.7) ? separator : pick(SEPARATORS);
      if (field === "dates") return [field, pick(["\t", "\t", "\t", "\t", "\n", "\n", inline, inline, " (", " "])];
      if (field === "place") return [field, pick([", ", ", ", "\t", "\t", "\t", "\n", inline, inline, " ("])];
      if (before === "dates" || before === "place")
        return [
          field,
          at === 1 ? pick(["\t", "\t", "\n", "\n", inline, " "]) : pick(["\n", "\n", "\n", "\n", "\n", inline]),
        ];
      return [
        field,
        pick([
          "\n",
          "\n",
          "\n",
          "\n",
          inline,
          inline,
          inline,
          ", ",
          "\t",
          field === "employer" ? pick([" at ", " at ", " @ ", " ("]) : inline,
          differs || chance(0.15) ? " " : "\n",
        ]),
      ];
    }),
  );
  const [scale, bullet] = [isStyled ? pick([1, 1, 1.1, 1.2]) : 1, chance(0.04)];

  return (
    fields: Fields,
    section: SectionKind,
    extras: readonly (readonly [label: string, text: string])[] = [],
  ): Block => {
    const spansOf = (field: Field) =>
      (fields[field] ?? []).map((span, at) =>
        at > 0 && span.italic
          ? span
          : { ...span, ...faces[field], text: faces[field]?.caps ? span.text.toUpperCase() : span.text },
      );
    const toRow = (cells: Span[][]): Row => ({ role: "entry", section, cells });
    const labelled = (label: string, value: Span[]) => {
      const [first = "", second] = (label + labelEnd).split("\t");
      return toRow(
        second === undefined ? [[{ text: first }, ...value]] : [[{ text: first }], [{ text: second }, ...value]],
      );
    };
    const rows: Row[] = [];
    let breaks = true;
    for (const field of order.filter((one) => !margin.includes(one))) {
      const [joint = "", cells] = [joints[field], rows.at(-1)?.cells];
      breaks ||= joint === "\n";
      if (!fields[field]) continue;
      if (labels) rows.push(labelled(labels[field] ?? "", spansOf(field)));
      else if (breaks || !cells) rows.push(toRow([spansOf(field)]));
      else if (joint === "\t") cells.push(spansOf(field));
      else cells.at(-1)?.push({ text: joint }, ...spansOf(field), { text: joint === " (" ? ")" : "" });
      breaks = false;
    }
    for (const [label, text] of extras)
      rows.splice(
        labels ? between(1, rows.length) : rows.length,
        0,
        label || labels ? labelled(label || "Details", [{ text }]) : toRow([[{ text }]]),
      );
    const [top] = rows;
    if (top) Object.assign(top, { scale, bullet, spaced: true });
    return {
      rows,
      margin: hasMargin ? margin.flatMap((field) => (fields[field] ? toRow([spansOf(field)]) : [])) : undefined,
    };
  };
}
