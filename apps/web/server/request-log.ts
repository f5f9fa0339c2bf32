import { readFileSync } from "node:fs";
import type { RequestListener } from "node:http";
import { join } from "node:path";
import { logInfo } from "../lib/log";

type Manifest = Record<"staticRoutes" | "dynamicRoutes", { page: string; regex: string }[]>;

/** Logs each request by its route's pattern. The address itself may hold a search, or anything that was typed. */
export function requestLog(webAppDir: string): RequestListener {
  const manifest: Manifest = JSON.parse(readFileSync(join(webAppDir, ".next", "routes-manifest.json"), "utf8"));
  const routes = [...manifest.staticRoutes, ...manifest.dynamicRoutes].map(({ page, regex }) => ({
    page,
    pattern: new RegExp(regex),
  }));
  return ({ method, url = "" }, response) => {
    const started = performance.now();
    const [path = ""] = url.split("?");
    if (path.startsWith("/_next/static/")) return;
    response.once("close", () => {
      const route = routes.find(({ pattern }) => pattern.test(path))?.page ?? null;
      logInfo("request", { method, route, status: response.statusCode, ms: Math.round(performance.now() - started) });
    });
  };
}
