import { posix } from "node:path";
import type { Node } from "oxc-parser";
import type { ImportGraph } from "../graph/import-graph";
import type { Declaration } from "../graph/module";
import { exportedDeclarations, usedBy } from "../graph/symbols";
import { calleeName, hrefOf, textOf, valueNodes } from "../graph/syntax";
import { type AppRoute, appRoutes, routeFor } from "./app-routes";
import { possibleStrings } from "./strings";

// The files that Next draws around a page.
const FRAMES = new Set(["layout", "template", "loading", "error", "global-error", "not-found", "default"]);
const NAVIGATES = /^(?:push|replace|assign|open|pushState|replaceState|redirect|permanentRedirect)$/;

/** The code that can run for a user who opens `/` and follows every link, and the pages they never get to. */
export function reachFromHome(graph: ImportGraph, web: string): { reached: Set<Declaration>; lostPages: AppRoute[] } {
  const pages = appRoutes(graph, web, "page");
  const reached = new Set<Declaration>();
  const opened = new Set<AppRoute>();

  function open(address: string): void {
    const page = routeFor(pages, address);
    if (!page || opened.has(page)) return;
    opened.add(page);
    const frames = [...graph.modules.keys()].filter(
      (file) => FRAMES.has(posix.parse(file).name) && page.file.startsWith(`${posix.dirname(file)}/`),
    );
    for (const file of [page.file, ...frames]) {
      for (const declaration of exportedDeclarations(graph, file, "*")) reached.add(declaration);
    }
  }

  open("/");
  // A set's iterator also visits what is added on the way, and each declaration is added once.
  for (const declaration of reached) {
    for (const used of usedBy(graph, declaration)) reached.add(used);
    for (const link of [...valueNodes(declaration.node)].flatMap(linksIn)) {
      for (const address of possibleStrings(graph, declaration, link)) open(address);
    }
  }
  return { reached, lostPages: pages.filter((page) => !opened.has(page)) };
}

/** The expressions that a node sends the user to. */
function linksIn(node: Node): Node[] {
  const href = hrefOf(node);
  if (href) return [href];
  if (node.type === "Property" && textOf(node.key) === "href") return [node.value];
  return node.type === "CallExpression" && NAVIGATES.test(calleeName(node.callee)) ? node.arguments : [];
}
