import { posix } from "node:path";
import { buildImportGraph, type ImportGraph, packageNamed, packageOf } from "../graph/import-graph";
import type { GateProblem } from "../problem";
import { CONFIG_FILE, type Repository } from "../repository";
import { type Edges, findCycles } from "./find-cycles";

/** One import, between two files or two packages. */
type Link = { from: string; to: string; file: string; line: number; typeOnly: boolean };

/** Cycles between files and between packages, and imports against the packages' order. Imports of types count. */
export async function checkCycles(repository: Repository): Promise<GateProblem[]> {
  const graph = await buildImportGraph(repository);
  const between = packageLinks(graph);
  return [
    ...cyclesIn(fileLinks(graph), "file-cycle"),
    ...cyclesIn(between, "package-cycle"),
    ...between.flatMap((link) => againstOrder(link, repository.config.imports)),
  ];
}

const problemAt = ({ file, line }: Link, rule: string, message: string): GateProblem => ({
  check: "cycles",
  rule,
  severity: "error",
  file,
  line,
  message,
});

const importsOf = (graph: ImportGraph) =>
  [...graph.modules.values()].flatMap(({ file, imports }) =>
    imports.map(({ target, specifier, line, bindings }) => {
      const typeOnly = bindings.length > 0 && bindings.every((binding) => binding.typeOnly);
      return { file, line, target, specifier, typeOnly };
    }),
  );

export const fileLinks = (graph: ImportGraph): Link[] =>
  importsOf(graph).flatMap((link) => (link.target ? [{ ...link, from: link.file, to: link.target }] : []));

function packageLinks(graph: ImportGraph): Link[] {
  return importsOf(graph).flatMap((link) => {
    const from = packageOf(graph, link.file);
    const to = link.target ? packageOf(graph, link.target) : packageNamed(graph.packages, link.specifier);
    if (!from || !to || from === to) return [];
    return [{ ...link, from: posix.basename(from.folder), to: posix.basename(to.folder) }];
  });
}

export function edgesOf(links: readonly Pick<Link, "from" | "to">[]): Edges {
  const edges = new Map<string, Set<string>>();
  for (const { from, to } of links) edges.set(from, (edges.get(from) ?? new Set()).add(to));
  return edges;
}

const cyclesIn = (links: Link[], rule: string): GateProblem[] =>
  findCycles(edgesOf(links)).flatMap((cycle) => {
    const first = links.find(({ from, to }) => from === cycle[0] && to === cycle[1]);
    return first ? [problemAt(first, rule, `Import cycle: ${cycle.join(" → ")}`)] : [];
  });

function againstOrder(link: Link, order: Repository["config"]["imports"]): GateProblem[] {
  const { from, to, typeOnly } = link;
  const allowed = order[from];
  if (!allowed) return [problemAt(link, "order", `${from} → ${to}: give ${from} its place in ${CONFIG_FILE}.`)];
  const typesAllowed = allowed.includes(`type:${to}`);
  if (allowed.includes("*") || allowed.includes(to) || (typesAllowed && typeOnly)) return [];
  return [
    problemAt(
      link,
      "order",
      `${from} → ${to}: ${from} may import ${typesAllowed ? "only types" : "nothing"} from ${to}.`,
    ),
  ];
}
