import type { Node } from "oxc-parser";
import type { ImportGraph } from "../graph/import-graph";
import type { Declaration } from "../graph/module";
import { exportedDeclarations } from "../graph/symbols";
import { calleeName, hrefOf, textOf, valueNodes } from "../graph/syntax";
import { lineAt, type Orphan } from "../problem";
import { CONFIG_FILE, type Repository, readText } from "../repository";
import { appRoutes, routeFor } from "./app-routes";
import { possibleStrings } from "./strings";

const METHODS = ["GET", "POST", "PUT", "PATCH", "DELETE", "HEAD", "OPTIONS"];

export function uncalledRoutes(repository: Repository, graph: ImportGraph, reached: Set<Declaration>): Orphan[] {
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
