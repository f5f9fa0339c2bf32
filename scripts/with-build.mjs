// Runs one of the repository's tools, such as `vitest run`, once everything is installed and built.

import { prepare } from "./prepare.mjs";
import { run, stopWithParent } from "./run.mjs";

const [tool = "", ...args] = process.argv.slice(2);

stopWithParent();
await run(tool, { env: await prepare(), args });
