import { posix } from "node:path";
import type { ImportGraph } from "../graph/import-graph";
import { UNKNOWN } from "./strings";

/** A `page` or `route` file of the app, with the path it answers at: `/api/drafts/[id]`. */
export type AppRoute = { file: string; path: string };

export function appRoutes(graph: ImportGraph, web: string, kind: "page" | "route"): AppRoute[] {
  const app = `${web}/app`;
  return [...graph.modules.keys()]
    .filter((file) => file.startsWith(`${app}/`) && posix.parse(file).name === kind)
    .map((file) => {
      const folders = posix.dirname(file).slice(app.length).split("/");
      return { file, path: `/${folders.filter((folder) => folder && !/^[(@]/.test(folder)).join("/")}` };
    });
}

const segmentsOf = (path: string) => path.split("/").filter(Boolean);

function answers({ path }: AppRoute, address: string): boolean {
  const wanted = segmentsOf(path);
  const given = segmentsOf(address.replace(/[?#].*/s, ""));
  const rest = wanted.findIndex((segment) => segment.includes("..."));
  if (rest < 0 ? given.length !== wanted.length : given.length < rest) return false;
  // An unknown tail on a fixed segment is a query string.
  return wanted.every(
    (segment, index) => segment.startsWith("[") || [segment, segment + UNKNOWN].includes(given[index] ?? ""),
  );
}

/** The route that Next would pick for an address: a fixed segment beats a dynamic one. */
export function routeFor(routes: readonly AppRoute[], address: string): AppRoute | undefined {
  const dynamicSegments = ({ path }: AppRoute) => path.split("[").length;
  if (!address.startsWith("/")) return undefined;
  return routes.filter((route) => answers(route, address)).sort((a, b) => dynamicSegments(a) - dynamicSegments(b))[0];
}
