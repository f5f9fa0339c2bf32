#!/usr/bin/env node
import { main, report } from "./main";
import { EXIT } from "./terminal/command";
import { flushOutput } from "./terminal/output";

// The reader has had enough, as with `| head`.
process.stdout.on("error", (error: NodeJS.ErrnoException) =>
  process.exit(error.code === "EPIPE" ? EXIT.done : report(error)),
);

const exitCode = await main(process.argv.slice(2));
await flushOutput();
// Next leaves timers and workers behind that would keep the process alive.
process.exit(exitCode);
