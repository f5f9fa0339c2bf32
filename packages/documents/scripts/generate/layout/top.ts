import type { Random } from "@sincerely/labelling/fitting";
import type { Pools, Row, Span } from "../../corpus/content";
import { street } from "./invented-names";

/** The name and what stands with it. With `apart`, the contact details come back separately, for a side column. */
export function drawTop(
  random: Random,
  pools: Pools,
  home: string,
  isStyled: boolean,
  apart: boolean,
): { top: Row[]; details: Row[] } {
  const { pick, chance, between, shuffle } = random;
  const [given = "", family = ""] = [
    pick(pools.people).split(" ")[0],
    pick(pools.people).split(" ").slice(1).join(" "),
  ];
  const handle = pick([
    `${given}.${family}`,
    `${given}${family}`,
    `${given.charAt(0)}${family}`,
    given,
    "hello",
    `${family}${between(1, 99)}`,
  ])
    .toLowerCase()
    .replace(/[^a-z.\d]/g, "");
  const row = (spans: Span[], rest: Partial<Row> = {}): Row => ({
    role: "top",
    section: "contact",
    cells: [spans],
    ...rest,
  });
  const isLabelled = chance(0.2);
  const detail = (label: string, ...spans: Span[]) => [{ text: isLabelled ? `${label}: ` : "" }, ...spans];
  const details = shuffle([
    detail("Email", { text: `${handle}@example.com` }),
    detail("Phone", {
      text: pick([
        `(555) 010-${between(1000, 9999)}`,
        `07700 900${between(100, 999)}`,
        `+1 555 010 ${between(1000, 9999)}`,
      ]),
    }),
    detail(
      "Address",
      {
        text: chance(0.25) ? `${street(random, pools)}, ` : "",
      },
      { text: home, name: "p" },
    ),
    detail("Web", { text: pick([`example.com/in/${handle}`, `www.${handle}.example.com`, handle]) }),
    ...(isLabelled
      ? [
          detail(pick(["Nationality", "Status", "Availability", "Licence"]), {
            text: pick(["British", "Kenyan", "Single", "Immediate", "Full, clean", "Indian"]),
          }),
        ]
      : []),
  ]).slice(0, between(2, 5));
  const separator = pick([" | ", " • ", " · ", ", ", " "]);
  const inRows = details.map((spans) => row(spans));
  const inLine = chance(0.3)
    ? [row([], { cells: details })]
    : [row(details.flatMap((spans, at) => [{ text: at ? separator : "" }, ...spans]))];
  const name = chance(0.35) ? `${given} ${family}`.toUpperCase() : `${given} ${family}`;
  const named = row(
    [
      { text: chance(0.04) ? pick(["Dr ", "Dr. ", "Mrs ", "Mr. "]) : "" },
      { text: name, name: "n", bold: isStyled && chance(0.7) },
      {
        text: chance(0.12)
          ? pick([
              ", RN",
              ", CPA",
              ", PhD",
              " MBA",
              " MRICS",
              " RVN",
              " ACCA",
              " PE",
              " CPhT",
              " BSc MCIPD",
              " – CV",
              " (she/her)",
            ])
          : "",
      },
    ],
    { scale: isStyled ? pick([1, 1.4, 1.8, 2.2, 2.8]) : 1 },
  );
  const stacked = [given, family].map((part) =>
    row([{ text: name === name.toUpperCase() ? part.toUpperCase() : part, name: "n" }], { scale: 2.4 }),
  );
  const fullName =
    isStyled && chance(0.1)
      ? stacked
      : [
          isLabelled && chance(0.4)
            ? row([], { cells: [[{ text: pick(["Name", "Full name:", "Name / Surname"]) }], named.cells.flat()] })
            : named,
        ];
  const headline = chance(0.45)
    ? [
        row(
          [
            {
              text:
                pick(pools.titles) +
                (chance(0.3) ? pick([" | ", " · ", " at "]) + pick(chance(0.5) ? pools.titles : pools.employers) : ""),
            },
          ],
          { scale: isStyled ? pick([1, 1.2, 1.4]) : 1 },
        ),
      ]
    : [];
  const label: Row[] = chance(0.1)
    ? [
        row(
          [
            {
              text: pick([
                "Curriculum Vitae",
                "RESUME",
                "CV",
                "Europass",
                given.charAt(0) + family.charAt(0),
                given.charAt(0) + family.charAt(0),
              ]),
            },
          ],
          { role: "noise", scale: named.scale },
        ),
      ]
    : [];
  const who = chance(0.93) ? [...fullName, ...headline] : [...headline, ...fullName];
  const contact = apart ? [] : chance(0.6) ? inLine : inRows;
  return {
    top: [...label, ...(chance(0.92) ? [...who, ...contact] : [...contact, ...who])],
    details: apart ? inRows : [],
  };
}
