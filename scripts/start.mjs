import { prepare } from "./prepare.mjs";
import { stopWithParent } from "./run.mjs";

stopWithParent();
await prepare();

// The server runs in this very process, so signals reach it directly.
process.argv.splice(2, 0, "serve");
await import(new URL("../apps/cli/dist/sincerely.js", import.meta.url).href);
