import { normalizeText } from "@sincerely/core";
import { type Random, seeded, trainer, withInsides } from "@sincerely/labelling/fitting";
import { type Liken, SECTION_KINDS } from "../../src/labelling/likeness";
import { readTextLines } from "../../src/lines/text-lines";
import { ENTRY_NAMES, holdsJobs, TOP_NAMES, topLines } from "../../src/resume/label-lines";
import { ROLES, roleFeatures, sectionFeatures, seeLines, splitAtHeadings } from "../../src/resume/line-features";
import { entryFeatures, runsOf, topFeatures } from "../../src/resume/name-features";
import { align, type MarkedLine, nameLabels } from "../corpus/align";
import { type Pools, plain, type Row, type Span } from "../corpus/content";

const KINDS = { t: "title", e: "employer", p: "place", b: "break" };
const SETTINGS = { epochs: 3, runs: 4, fewest: 4, dropout: 0.2, least: 0.06 };
// Written resumes are few but more lifelike than generated ones, so each is used this often, with other names in it.
const COPIES = 8;

/** Another name of the same kind, in the same case. */
function swapName(span: Span, pool: readonly string[] | undefined, { pick }: Random): Span {
  if (!pool) return span;
  const text = pick(pool);
  return {
    ...span,
    text:
      !/\p{Ll}/u.test(span.text) && span.text.length > 5
        ? text.toUpperCase()
        : /\p{Lu}/u.test(span.text)
          ? text
          : text.toLowerCase(),
  };
}

const asText = (rows: readonly Row[]): string =>
  rows.map(({ spaced, cells }) => (spaced ? "\n" : "") + plain(cells.flat())).join("\n");

export function fitResumes(
  written: readonly Row[][],
  generated: readonly MarkedLine[][],
  pools: Pools,
  unseen: () => Liken,
) {
  const models = {
    roles: trainer(ROLES),
    sections: trainer(SECTION_KINDS),
    entries: trainer(withInsides(ENTRY_NAMES)),
    top: trainer(withInsides(TOP_NAMES)),
  };
  function add(lines: readonly MarkedLine[], source: number): void {
    const liken = unseen();
    const [seen, roles] = [seeLines(lines, liken), lines.map(({ role }) => role)];
    const linesAt = (run: readonly number[]) => run.flatMap((at) => seen[at] ?? []);
    const labelsAt = (run: readonly number[], kinds: Record<string, string>) =>
      run.flatMap((at) => nameLabels(seen[at]?.pieces ?? [], lines[at]?.names ?? [], kinds));
    models.roles.add({ features: roleFeatures(seen), labels: roles, source });
    for (const run of splitAtHeadings(roles))
      models.sections.add({
        features: sectionFeatures(seen, roles, run),
        labels: run.map((at) => lines[at]?.section ?? "other"),
        source,
      });
    const top = topLines(roles);
    const entries = runsOf("entry", roles, (at) => holdsJobs(lines[at]?.section));
    entryFeatures(entries.map(linesAt), linesAt(top), liken).forEach((features, at) => {
      models.entries.add({ features, labels: labelsAt(entries[at] ?? [], KINDS), source });
    });
    models.top.add({
      features: topFeatures(linesAt(top), seen, liken),
      labels: labelsAt(top, { n: "name", p: "place" }),
      source,
    });
  }

  const swaps: Record<string, string[]> = { t: pools.titles, e: pools.employers, p: pools.places };
  const random = seeded(1);
  written.forEach((original, source) => {
    for (let copy = 0; copy < COPIES; copy++) {
      const isSquashed = copy % 4 === 3;
      const rows = original.map((row) => ({
        ...row,
        spaced: row.spaced && !isSquashed,
        cells: row.cells.map((spans) =>
          spans.map((span) => (copy < 2 ? span : swapName(span, swaps[span.name ?? ""], random))),
        ),
      }));
      const lines = align(rows, readTextLines(normalizeText(asText(rows))));
      if (lines) add(lines, source);
    }
  });
  // Generated resumes reuse their words, so a word needs many of them to count as common.
  for (const [at, lines] of generated.entries()) add(lines, written.length + Math.floor(at / 40));
  return Object.fromEntries(Object.entries(models).map(([name, model]) => [name, model.fit(SETTINGS)]));
}
