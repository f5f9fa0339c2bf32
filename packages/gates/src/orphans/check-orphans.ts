import { buildImportGraph, type ImportGraph } from "../graph/import-graph";
import type { Declaration } from "../graph/module";
import { drawsSomething } from "../graph/syntax";
import type { GateProblem, Orphan } from "../problem";
import { isTest, type Repository } from "../repository";
import { reachFromHome } from "./reach";
import { uncalledRoutes } from "./uncalled-routes";
import { unseenTools } from "./unseen-tools";

/** Features that no user can get to. */
export async function checkOrphans(repository: Repository): Promise<GateProblem[]> {
  const graph = await buildImportGraph(repository);
  const { reached, lostPages } = reachFromHome(graph, repository.config.web);
  const lostFiles = new Set(lostPages.map(({ file }) => file));
  const orphans: Orphan[] = [
    ...lostPages.map(({ file, path }) => ({ rule: "page", file, line: 1, message: `No link leads to ${path}.` })),
    ...uncalledRoutes(repository, graph, reached),
    ...unusedParts(graph, reached).filter(({ file }) => !lostFiles.has(file)),
    ...unseenTools(repository, graph, reached),
  ];
  return orphans.map((orphan) => ({ check: "orphans", severity: "error", ...orphan }));
}

function unusedParts(graph: ImportGraph, reached: Set<Declaration>): Orphan[] {
  return [...graph.modules.values()]
    .flatMap(({ file, declarations }) => (isTest(file) ? [] : declarations))
    .filter((declaration) => !reached.has(declaration))
    .flatMap(({ file, line, names: [name = ""], node }) => {
      const isComponent = /^(?:[A-Z]|default$)/.test(name) && drawsSomething(node);
      const rule = /^use[A-Z]/.test(name) ? "hook" : isComponent ? "component" : null;
      return rule ? [{ rule, file, line, message: `No page that the user can reach uses the ${rule} ${name}.` }] : [];
    });
}
