// An invented resume: content drawn from the pools, set in a layout drawn at random.

import type { Random } from "@sincerely/labelling/fitting";
import type { SectionKind } from "../../../src/labelling/likeness";
import type { Role } from "../../../src/resume/line-features";
import type { Pools, Row, Span } from "../../corpus/content";
import { type Block, drawDates, drawHeading, type Fields } from "./entries";
import { farPlace, partnership, street } from "./invented-names";
import { drawTop } from "./top";

export type Section = { heading?: Row; blocks: Block[] };

export type Page = {
  top: Row[];
  main: Section[];
  /** The sections of a second, narrower column. */
  side: Section[];
  look: ReturnType<typeof drawLook>;
};

const rowsOf = ({ heading, blocks }: Section): Row[] => [
  ...(heading ? [heading] : []),
  ...blocks.flatMap(({ rows, margin = [] }) => [...margin, ...rows]),
];

export const allRows = ({ top, main, side }: Page): Row[] => [...top, ...[...main, ...side].flatMap(rowsOf)];

export const drawLook = ({ pick, chance, between }: Random) => ({
  font: pick(["Liberation Sans", "Liberation Serif", "Carlito", "Lato", "DejaVu Sans", "DejaVu Serif"]),
  points: between(9, 12),
  leading: pick([1.1, 1.2, 1.35, 1.5]),
  /** In ems, above a spaced row and between any two. */
  space: pick([0, 0.4, 0.7, 1.1]),
  rowSpace: pick([0, 0, 0.15, 0.4]),
  /** Empty where a renderer draws it as a shape. */
  marker: pick(["•", "•", "•", "-", "-", "*", "▪", "◦", "–", "", ""]),
  marginSide: pick(["left", "left", "right"]),
  sideFirst: chance(0.55),
  headingsBeside: chance(0.1),
  centred: chance(0.4),
  justified: chance(0.2),
});

const TERMS = [
  " (part-time)",
  " (Contract)",
  " (Remote)",
  " · Full-time",
  ", Internship",
  " (maternity cover)",
  " (Band 6)",
  " (seasonal)",
];

const NOW = 2026 * 12 + 10;

/** `isStyled` is false for plain text, which has no faces, sizes or columns. */
export function drawPage(random: Random, pools: Pools, isStyled: boolean): Page {
  const { pick, chance, between, some, shuffle } = random;
  const hasSide = isStyled && chance(0.3);
  const [heading, dates] = [drawHeading(random, { isStyled, hasMargin: isStyled && chance(0.2) }), drawDates(random)];
  const habit = {
    bullets: chance(0.8),
    places: chance(0.65),
    dates: chance(0.96),
    departments: chance(0.2),
    blurbs: chance(0.15),
    labels: chance(0.15),
    durations: chance(0.08),
    groups: chance(0.25),
    sites: chance(0.05),
    tools: chance(0.1),
    particulars: chance(0.1),
    far: chance(0.3),
    clipped: chance(0.1),
    streets: chance(0.08),
    stops: chance(0.4),
  };
  const headingLook = {
    bold: isStyled && chance(0.75),
    caps: chance(0.55),
    colon: chance(0.1),
    scale: isStyled ? pick([1, 1.1, 1.2, 1.4, 1.6]) : 1,
  };
  const row = (role: Role, section: SectionKind, text: string | Span[], rest: Partial<Row> = {}): Row => ({
    role,
    section,
    cells: [typeof text === "string" ? [{ text }] : text],
    ...rest,
  });
  const items = (section: SectionKind, pool: readonly string[], least: number, most: number, bullet = habit.bullets) =>
    some(least, most, () =>
      row(
        "item",
        section,
        some(1, chance(0.3) ? 3 : 1, () => pick(pool).replace(/\.$/, "")).join(pick([". ", ", and ", "; "])) +
          (habit.stops ? "." : ""),
        { bullet },
      ),
    );
  const somewhere = () => (habit.far ? farPlace(random, pools) : pick(pools.places));
  const home = somewhere();
  const place = () =>
    habit.places
      ? [
          {
            text: chance(0.07) ? pick(["Remote", "Hybrid"]) : chance(0.35) ? home : somewhere(),
            name: "p",
          },
        ]
      : undefined;
  let month = NOW;
  function period(): Span[] | undefined {
    const [to, length] = [month, between(3, 60)];
    month -= length + between(0, 4);
    const duration = habit.durations
      ? ` ${pick(["(", "· "])}${Math.ceil(length / 12)} years ${length % 12} months`
      : "";
    return habit.dates
      ? [
          {
            text:
              dates(to - length, to === NOW && chance(0.7) ? null : to) +
              duration +
              (duration.includes("(") ? ")" : ""),
          },
        ]
      : undefined;
  }
  const title = (): Span[] => [
    {
      text: pick(pools.titles) + (chance(0.04) ? pick([" and ", " & ", " / ", "/"]) + pick(pools.titles) : ""),
      name: "t",
    },
    ...(habit.departments && chance(0.6)
      ? [{ text: pick([", ", ", ", " – "]) + pick(pools.departments) }]
      : chance(0.06)
        ? [{ text: chance(0.8) ? pick(TERMS) : ` | ${tools()}` }]
        : []),
  ];
  const tools = () => some(2, 4, () => pick(pools.skills)).join(pick([", ", ", ", " ", " · "]));
  const particulars = shuffle<() => [string, string]>([
    () => [pick(["Sector", "Type of business or sector", "Area", "Department", "Team"]), pick(pools.departments)],
    () => [pick(["Hours per week", "Salary", "Team size"]), String(between(5, 60))],
    () => [pick(["Supervisor", "Contact"]), pick(pools.people)],
    () => [pick(["Reports to", "Reporting to"]), pick(pools.titles)],
    () => [pick(["Client", "Clients"]), pick(pools.employers)],
    () => ["", pick(pools.departments)],
  ]).slice(0, habit.particulars ? between(1, 2) : 0);
  const toolsLabel = pick(["", "", "Tools", "Stack", "Technologies", "Environment"]);
  const extras = () => [
    ...particulars.map((draw) => draw()),
    ...(habit.tools && chance(0.7) ? [[toolsLabel, tools()] as const] : []),
  ];
  const entry = (section: SectionKind, fields: Fields, body: Row[]): Block => {
    const block = heading(fields, section, section === "work" && fields.title ? extras() : []);
    const named = block.rows.findIndex(({ cells }) => cells.at(-1)?.findLast(({ text }) => text)?.name === "e");
    if (habit.streets && named >= 0) block.rows.splice(named + 1, 0, row("entry", section, street(random, pools)));
    return { ...block, rows: [...block.rows, ...body] };
  };

  function job(section: SectionKind, index: number): Block[] {
    const name = chance(0.04) ? partnership(random, pools) : pick(pools.employers);
    const unit = habit.departments && chance(0.3) ? pick(["", "", "Department of "]) + pick(pools.departments) : "";
    const employer: Span[] = chance(0.6)
      ? [{ text: name, name: "e" }, { text: unit && `, ${unit}` }]
      : [{ text: unit && `${unit}, ` }, { text: name, name: "e" }];
    const body = () => [
      ...(habit.sites ? [row("entry", section, `https://${name.toLowerCase().replace(/\W/g, "")}.example.com`)] : []),
      ...(habit.blurbs ? [row("item", section, [{ text: pick(pools.summaries), italic: isStyled }])] : []),
      ...some(1, habit.labels ? 2 : 1, () => [
        ...(habit.labels && chance(0.7)
          ? [
              row("label", section, [
                {
                  text: chance(0.2)
                    ? pick(["Leadership", "Projects", "Achievements", "Training", "Skills", "Awards"])
                    : pick(pick([pools.labels, pools.labels, pools.labels, pools.departments, pools.skills])),
                  bold: isStyled && chance(0.6),
                },
              ]),
            ]
          : []),
        ...items(
          section,
          habit.clipped && chance(0.7) ? pools.skills : pools.achievements,
          index > 1 && chance(0.25) ? 0 : 1,
          index > 2 ? 1 : 4,
        ),
      ]).flat(),
      ...(habit.bullets && chance(0.12)
        ? [row("item", section, pick(chance(0.7) ? pools.otherItems : pools.skills), { bullet: true })]
        : []),
    ];
    if (index > 0 && chance(0.03))
      return [entry(section, { title: [{ text: pick(pools.breaks), name: "b" }], dates: period() }, [])];
    if (!(habit.groups && chance(0.5)))
      return [
        entry(
          section,
          { title: title(), employer: chance(0.98) ? employer : undefined, place: place(), dates: period() },
          body(),
        ),
      ];
    const total = chance(0.4)
      ? [
          {
            text:
              habit.durations || chance(0.3)
                ? `${between(2, 12)} years ${between(2, 11)} months`
                : dates(month - 80, month),
          },
        ]
      : undefined;
    const placesRoles = chance(0.4);
    return [
      entry(section, { employer, place: placesRoles ? undefined : place(), dates: total }, []),
      ...some(2, 3, () =>
        entry(section, { title: title(), place: placesRoles ? place() : undefined, dates: period() }, body()),
      ),
    ];
  }

  const unnamed = (text: string) => [{ text }];
  const BODIES: Record<Exclude<SectionKind, "contact">, () => Block[]> = {
    summary: () => [{ rows: items("summary", pools.summaries, 1, 2, chance(0.15)) }],
    work: () => {
      const isDivided = isStyled && chance(0.08);
      const subheading = () =>
        row(
          "heading",
          "work",
          [
            {
              text: pick(["Vocational", "Miscellaneous", "Industry", "Academic", "Earlier", pick(pools.departments)]),
              bold: true,
            },
          ],
          { scale: headingLook.scale * 0.85, spaced: true },
        );
      return some(1, 4, (at) => [
        ...(isDivided && at % 2 === 0 ? [{ rows: [subheading()] }] : []),
        ...job("work", at),
      ]).flat();
    },
    volunteering: () => some(1, 2, (at) => job("volunteering", at + 2)).flat(),
    education: () =>
      some(1, 3, () =>
        entry(
          "education",
          {
            title: unnamed(pick(pools.degrees)),
            employer: unnamed(pick(pools.schools)),
            place: place(),
            dates: period(),
          },
          items("education", pools.studyNotes, 0, 1),
        ),
      ),
    skills: () => {
      const [isListed, bullet] = [chance(0.5), chance(0.5)];
      return [
        {
          rows: some(isListed ? 4 : 1, isListed ? 9 : 4, () =>
            row("item", "skills", pick(isListed ? pools.skills : pools.skillLines), { bullet }),
          ),
        },
      ];
    },
    other: () =>
      chance(0.5)
        ? [{ rows: items("other", pools.otherItems, 1, 4, chance(0.6)) }]
        : some(1, 3, () =>
            entry(
              "other",
              {
                title: unnamed(pick(chance(0.3) ? pools.titles : pools.otherEntries)),
                employer: chance(0.4) ? unnamed(pick(pools.employers)) : undefined,
                dates: period(),
              },
              items("other", pools.achievements, 0, 2),
            ),
          ),
    references: () =>
      some(1, 2, () => ({
        rows: [
          ...items("references", pools.praise, 0, 1, false),
          ...[
            pick(pools.people),
            `${pick(pools.titles)}${pick([", ", " at "])}${pick(pools.employers)}`,
            "office@example.com",
          ]
            .slice(0, between(2, 3))
            .map((text, at) => row("entry", "references", text, { spaced: at === 0 })),
        ],
      })),
  };
  function section(kind: SectionKind, blocks: Block[]): Section {
    const [, written = ""] = pick(pools.headings.filter(([own]) => own === kind));
    const text = (headingLook.caps ? written.toUpperCase() : written) + (headingLook.colon ? ":" : "");
    const isHeaded = chance(kind === "summary" || kind === "contact" ? 0.7 : kind === "work" ? 0.93 : 1);
    return {
      heading: isHeaded
        ? row("heading", kind, [{ text, bold: headingLook.bold }], { scale: headingLook.scale, spaced: true })
        : undefined,
      blocks,
    };
  }

  const { top, details } = drawTop(random, pools, home, isStyled, hasSide && chance(0.7));
  const present = (["education", "skills", "other", "other", "volunteering", "references"] as const).filter((_, at) =>
    chance([0.95, 0.85, 0.6, 0.3, 0.3, 0.15][at] ?? 0),
  );
  const [early, late] = [[], []] as [(keyof typeof BODIES)[], (keyof typeof BODIES)[]];
  for (const kind of shuffle(present))
    ((kind === "education" || kind === "skills") && chance(0.25) ? early : late).push(kind);
  const kinds = [
    ...(chance(0.65) ? (["summary"] as const) : []),
    ...early,
    "work" as const,
    ...(chance(0.15) ? (["work"] as const) : []),
    ...late,
  ];
  const [main, side]: [Section[], Section[]] = [
    [],
    details.length > 0 ? [section("contact", [{ rows: details }])] : [],
  ];
  for (const kind of kinds)
    (hasSide && kind !== "work" && chance(kind === "skills" ? 0.9 : 0.4) ? side : main).push(
      section(kind, BODIES[kind]()),
    );
  if (chance(0.1)) main.at(-1)?.blocks.push({ rows: [row("noise", "other", pick(pools.noise), { spaced: true })] });
  // Many two-column designs set the name at the head of one column, and not above both.
  if (side.length > 0 && chance(0.45)) (chance(0.7) ? main : side).unshift({ blocks: [{ rows: top.splice(0) }] });
  return { top, main, side, look: drawLook(random) };
}
