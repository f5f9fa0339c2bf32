import { existsSync, readFileSync } from "node:fs";
import type { Server } from "node:http";
import { createRequire } from "node:module";
import { join } from "node:path";
import type { Config } from "@sincerely/config";
import { UserError } from "@sincerely/core";

export type WebApp = {
  /** The folder that holds the Next.js app and its build. */
  dir: string;
  /** Compile pages on demand and reload them on change. */
  dev: boolean;
};

export function assertBuilt({ dir, dev }: WebApp): void {
  if (dev || existsSync(join(dir, ".next", "BUILD_ID"))) return;
  throw new UserError("not-built", "The web app is not built yet. Run `npm start` once.");
}

/** Next attaches its own WebSocket handler, used for reloading, to `upgrades`. */
export async function loadNext({ dir, dev }: WebApp, config: Pick<Config, "port">, upgrades: Server) {
  // Next and React read these as they load.
  Object.assign(process.env, {
    NODE_ENV: dev ? "development" : "production",
    NEXT_TELEMETRY_DISABLED: "1",
    BETTER_AUTH_TELEMETRY: "0",
  });
  if (!dev) adoptConfigOfBuild(dir);
  // The app's own copy, which is the one that built it.
  const next: typeof import("next").default = createRequire(join(dir, "package.json"))("next");
  const app = next({ dir, dev, hostname: "localhost", port: config.port, httpServer: upgrades });
  await app.prepare();
  return app;
}

/**
 * As Next's standalone server does. Reading `next.config.ts` again would need the compiler, which is not packaged, and
 * a custom server ignores the public `conf` option. The variable is private, so a test pins it.
 */
function adoptConfigOfBuild(dir: string): void {
  const { config } = JSON.parse(readFileSync(join(dir, ".next", "required-server-files.json"), "utf8"));
  process.env.__NEXT_PRIVATE_STANDALONE_CONFIG = JSON.stringify(config);
}
