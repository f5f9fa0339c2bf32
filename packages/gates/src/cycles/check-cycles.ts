import { posix } from "node:path";
import { buildImportGraph, definitionsOf, type ImportGraph, packageNamed, packageOf } from "../graph/import-graph";
import type { Import, Module } from "../graph/module";
import type { GateProblem } from "../problem";
import { CONFIG_FILE, isTest, type Repository } from "../repository";
import { type Edges, findCycles } from "./find-cycles";

/** One import, between two files, folders or packages. */
type Link = { from: string; to: string; file: string; line: number; typeOnly: boolean };

/** Cycles between files, folders and packages, and imports against the packages' order. Imports of types count. */
export async function checkCycles(repository: Repository): Promise<GateProblem[]> {
  const graph = await buildImportGraph(repository);
  const between = packageLinks(graph);
  return [
    ...cyclesIn(fileLinks(graph), "file-cycle"),
    ...folderCycles([...graph.modules.values()].flatMap((module) => folderLinks(graph, module))),
    ...cyclesIn(between, "package-cycle"),
    ...between.flatMap((link) => againstOrder(link, repository.config.imports)),
  ];
}

const problemAt = ({ file, line }: Pick<Link, "file" | "line">, rule: string, message: string): GateProblem => ({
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

/** Imports whose removal leaves no cycle: of the shortest cycle that remains, the step with the fewest imports. */
function folderCycles(links: Omit<Link, "typeOnly">[]): GateProblem[] {
  const [cycle] = findCycles(edgesOf(links)).sort((a, b) => a.length - b.length);
  if (!cycle) return [];
  const steps = cycle.slice(1).map((to, at) => links.filter((link) => link.from === cycle[at] && link.to === to));
  const thinnest = steps.reduce((best, step) => (step.length < best.length ? step : best));
  return [
    ...thinnest.map((link) => problemAt(link, "folder-cycle", `Folder cycle: ${cycle.join(" → ")}`)),
    ...folderCycles(links.filter((link) => !thinnest.includes(link))),
  ];
}

/**
 * An import counts in the directory where the two paths part. Each side is a child folder with all that is below it
 * (`src/a/`), or the files that lie directly in that directory (`src/*`).
 */
function folderLinks(graph: ImportGraph, module: Module): Omit<Link, "typeOnly">[] {
  const { file } = module;
  const owner = packageOf(graph, file);
  if (!owner || isTest(file)) return [];
  const source = file.split("/");

  return module.imports.flatMap((link) => {
    const homes = homesOf(graph, link).filter((home) => packageOf(graph, home) === owner && !isTest(home));
    const sides = homes.flatMap((home) => {
      const target = home.split("/");
      const depth = source.findIndex((name, at) => name !== target[at]);
      if (depth === -1 || (depth === source.length - 1 && isBarrel(module))) return [];
      const [from, to] = [sideOf(source, depth), sideOf(target, depth)];
      return from === to ? [] : [{ from, to, file, line: link.line }];
    });
    return [...new Map(sides.map((side) => [side.to, side])).values()];
  });
}

const sideOf = (path: string[], depth: number): string =>
  `${path.slice(0, depth).join("/")}/${depth === path.length - 1 ? "*" : `${path[depth]}/`}`;

const isBarrel = ({ file, imports, declarations }: Module): boolean =>
  posix.parse(file).name === "index" ||
  (declarations.length === 0 && imports.every(({ kind }) => kind === "re-export"));

/** The files that an import really depends on. A barrel may import anything below it, so it must not hide them. */
function homesOf(graph: ImportGraph, { target, bindings }: Import): string[] {
  const module = target && graph.modules.get(target);
  if (!module) return [];
  const homes = isBarrel(module) ? bindings.flatMap(({ name }) => definitionsOf(graph, target, name)) : [];
  return homes.length > 0 ? homes.map((home) => home.module.file) : [target];
}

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
