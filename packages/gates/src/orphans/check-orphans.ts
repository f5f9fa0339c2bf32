import { posix } from "node:path";
import type { Node } from "oxc-parser";
import { buildImportGraph, exportedDeclarations, type ImportGraph, lookUp, usedBy } from "../graph/import-graph";
import type { Declaration } from "../graph/module";
import { calleeName, drawsSomething, hrefOf, textOf, valueNodes } from "../graph/syntax";
import { type GateProblem, lineAt, type Orphan } from "../problem";
import { CONFIG_FILE, isTest, type Repository, readText } from "../repository";
import { type AppRoute, appRoutes, routeFor } from "./app-routes";
import { possibleStrings } from "./strings";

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

// The files that Next draws around a page.
const FRAMES = new Set(["layout", "template", "loading", "error", "global-error", "not-found", "default"]);
const NAVIGATES = /^(?:push|replace|assign|open|pushState|replaceState|redirect|permanentRedirect)$/;

/** The code that can run for a user who opens `/` and follows every link, and the pages they never get to. */
function reachFromHome(graph: ImportGraph, web: string): { reached: Set<Declaration>; lostPages: AppRoute[] } {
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

/** Tools for which no reachable code has a `case` or a table entry that draws something. */
function unseenTools({ config }: Repository, graph: ImportGraph, reached: Set<Declaration>): Orphan[] {
  const { file, factory } = config.tools;
  const [declaration] = lookUp(graph, file, factory);
  const table = declaration && [...valueNodes(declaration.node)].find((node) => node.type === "ObjectExpression");
  if (!table) throw new Error(`${file} has no ${factory} that returns the tools by name.`);

  const drawn = new Set([...reached].flatMap(({ node }) => [...valueNodes(node)].flatMap(namesDrawnBy)));
  return table.properties.flatMap((property) => {
    const name = property.type === "Property" && textOf(property.key);
    if (!name) throw new Error(`${factory} must list each tool by its own name, so that its view can be found.`);
    if (drawn.has(name) || drawn.has(`tool-${name}`)) return [];
    const line = lineAt(graph.modules.get(file)?.text ?? "", property.start);
    return [{ rule: "tool", file, line, message: `No view draws the result of the tool ${name}.` }];
  });
}

function namesDrawnBy(node: Node): (string | null)[] {
  if (node.type === "Property") return drawsSomething(node.value) ? [textOf(node.key)] : [];
  if (node.type !== "SwitchStatement") return [];
  return node.cases.flatMap(({ test }, index) => {
    // An empty case falls through to the next that has a body.
    const body = node.cases.slice(index).find(({ consequent }) => consequent.length > 0);
    return body && drawsSomething(body) ? [textOf(test)] : [];
  });
}

const METHODS = ["GET", "POST", "PUT", "PATCH", "DELETE", "HEAD", "OPTIONS"];

function uncalledRoutes(repository: Repository, graph: ImportGraph, reached: Set<Declaration>): Orphan[] {
  const { web, exemptRoutes, requesters } = repository.config;
  const routes = appRoutes(graph, web, "route");

  const called = new Set<string>();
  for (const declaration of reached) {
    for (const node of valueNodes(declaration.node)) {
      const request = requestIn(node, requesters);
      if (!request) continue;
      const methods = request.method ? possibleStrings(graph, declaration, request.method) : ["GET"];
      for (const address of possibleStrings(graph, declaration, request.address)) {
        for (const method of methods) called.add(`${method.toUpperCase()} ${routeFor(routes, address)?.path}`);
      }
    }
  }

  const uncalled = routes
    .filter(({ path }) => !(path in exemptRoutes))
    .flatMap(({ file, path }) =>
      METHODS.filter((method) => !called.has(`${method} ${path}`)).flatMap((method) =>
        exportedDeclarations(graph, file, method).map((handler) => ({
          rule: "route",
          file,
          line: handler.file === file ? handler.line : 1,
          message: `No page that the user can reach calls ${method} ${path}.`,
        })),
      ),
    );

  const settings = readText(repository, CONFIG_FILE);
  const stale = Object.keys(exemptRoutes)
    .filter((path) => !routes.some((route) => route.path === path))
    .map((path) => ({
      rule: "exemption",
      file: CONFIG_FILE,
      line: lineAt(settings, settings.indexOf(path)),
      message: `${path} is exempt, but there is no such route.`,
    }));
  return [...uncalled, ...stale];
}

/** A call of a requester, or a link that the browser follows. */
function requestIn(node: Node, requesters: string[]): { address: Node | undefined; method?: Node } | null {
  const href = hrefOf(node);
  if (href) return { address: href };
  if (node.type !== "CallExpression" || !requesters.includes(calleeName(node.callee))) return null;
  const [address, options] = node.arguments;
  const properties = options?.type === "ObjectExpression" ? options.properties : [];
  const method = properties.find((property) => property.type === "Property" && textOf(property.key) === "method");
  return { address, method: method?.type === "Property" ? method.value : undefined };
}
