import { type Chain, loadChain } from "@sincerely/labelling";
import { liken, remembering, type SectionKind } from "../labelling/likeness";
import { bestNames, findNames, type Name, type NameLabel } from "../labelling/pieces";
import entryWeights from "../labelling/weights/entries.json";
import roleWeights from "../labelling/weights/roles.json";
import sectionWeights from "../labelling/weights/sections.json";
import topWeights from "../labelling/weights/top.json";
import type { Line } from "../lines/line";
import { type Role, roleFeatures, type SeenLine, sectionFeatures, seeLines, splitAtHeadings } from "./line-features";
import { entryFeatures, runsOf, topFeatures } from "./name-features";

export const ENTRY_NAMES = ["title", "employer", "place", "break"] as const;
export const TOP_NAMES = ["name", "place"] as const;
type EntryName = (typeof ENTRY_NAMES)[number];
type TopName = (typeof TOP_NAMES)[number];

export type LabelledLine = SeenLine & {
  role: Role;
  roleChance: number;
  section: SectionKind;
  /** The names that start in it. Each one's chance takes in the doubt about the line's role and section. */
  names: Name<EntryName | TopName>[];
  /** All its pieces that are part of a name, which may have started in the line above. */
  named: Set<SeenLine["pieces"][number]>;
};

const MODELS = {
  roles: loadChain<Role>(roleWeights),
  sections: loadChain<SectionKind>(sectionWeights),
  entries: loadChain<NameLabel<EntryName>>(entryWeights),
  top: loadChain<NameLabel<TopName>>(topWeights),
};

// Below this chance a name is not worth asking about: empty is better than wrong.
const WORTH_ASKING = 0.2;
// Past these, the lines of the top are not where a name would be.
const MOST_TOP_LINES = 20;
// About ten pages. Entries further down are kept as text.
const MOST_LINES_NAMED = 600;

export const holdsJobs = (section: SectionKind | undefined): boolean =>
  section === "work" || section === "volunteering";

export const topLines = (roles: readonly Role[]): number[] =>
  roles.flatMap((role, at) => (role === "top" ? at : [])).slice(0, MOST_TOP_LINES);

/** Gives each line its role, then its section, then the names in it. Each step sees what the one before decided. */
export function labelLines(document: readonly Line[]): LabelledLine[] {
  const likenOnce = remembering(liken);
  const seen = seeLines(document, likenOnce);
  const byRole = MODELS.roles(roleFeatures(seen));
  const roles = byRole.labels;
  const sections = splitAtHeadings(roles).flatMap((run) => {
    const { labels, chance } = MODELS.sections(sectionFeatures(seen, roles, run));
    return labels.map((kind, at) => ({ kind, isJob: chance(at, "work", "volunteering") }));
  });
  const lines = seen.map(
    (line, at): LabelledLine => ({
      ...line,
      role: roles[at] ?? "item",
      roleChance: byRole.chance(at, roles[at] ?? "item"),
      section: sections[at]?.kind ?? "other",
      names: [],
      named: new Set(),
    }),
  );
  const linesAt = (run: readonly number[]) => run.flatMap((at) => seen[at] ?? []);

  function addNames<Kind extends EntryName | TopName>(
    run: number[],
    features: string[][],
    chain: Chain<NameLabel<Kind>>,
    kinds: readonly Kind[],
  ) {
    const [pieces, labelling] = [linesAt(run).flatMap((line) => line.pieces), chain(features)];
    for (const name of bestNames(kinds.flatMap((kind) => findNames(pieces, labelling, kind, WORTH_ASKING)))) {
      const at = name.pieces[0]?.line ?? 0;
      const setting =
        roles[at] === "top" ? byRole.chance(at, "top") : byRole.chance(at, "entry") * (sections[at]?.isJob ?? 0);
      lines[at]?.names.push({ ...name, chance: name.chance * setting });
      for (const piece of name.pieces) lines[piece.line]?.named.add(piece);
    }
  }

  const top = topLines(roles);
  const entries = runsOf("entry", roles, (at) => at < MOST_LINES_NAMED && holdsJobs(sections[at]?.kind));
  entryFeatures(entries.map(linesAt), linesAt(top), likenOnce).forEach((features, at) => {
    addNames(entries[at] ?? [], features, MODELS.entries, ENTRY_NAMES);
  });
  addNames(top, topFeatures(linesAt(top), seen, likenOnce), MODELS.top, TOP_NAMES);
  return lines;
}
