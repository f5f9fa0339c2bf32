#!/usr/bin/env node
// The `sincerely` command, in a checkout and in an installed package alike.

import { existsSync } from "node:fs";
import { requireSupportedNode } from "./node-version.mjs";

requireSupportedNode();

// The checkout's own build comes first: `dist` there is only as new as the last `pnpm package`.
const command = ["../apps/cli/dist/sincerely.js", "../dist/apps/cli/dist/sincerely.js"]
  .map((path) => new URL(path, import.meta.url))
  .find((url) => existsSync(url));

if (!command) {
  process.stderr.write(
    "Sincerely is not built. In a clone, run `npm run build`. If it came from a git URL, install it again with `--ignore-scripts=false`.\n",
  );
  process.exit(2);
}
await import(command.href);
