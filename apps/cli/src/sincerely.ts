#!/usr/bin/env node
import { inspect } from "node:util";
import { isUserError } from "@sincerely/prose";
import { version } from "../../../package.json";
import { COMMANDS } from "./commands";
import { helpFor } from "./help";
import { EXIT, type ExitCode, exitCodeOf, usageError } from "./terminal/command";
import { flushOutput, print, warn } from "./terminal/output";

const isHelp = (argument: string) => argument === "--help" || argument === "-h";

async function dispatch([name = "help", ...args]: string[]): Promise<ExitCode> {
  const command = COMMANDS.get(name);
  if (name === "--version") print(version);
  else if (name === "help" || isHelp(name)) print(helpFor(args[0]));
  else if (!command) throw usageError(`There is no command "${name}".`);
  else if (args.some(isHelp)) print(helpFor(name));
  else return (await command.load()).run(args);
  return EXIT.done;
}

function report(error: unknown): ExitCode {
  if (!isUserError(error)) {
    warn(`Sincerely failed unexpectedly.\n${inspect(error)}`);
    return EXIT.bug;
  }
  warn(error.code === "usage" ? `${error.message}\n\n${helpFor(process.argv[2])}` : error.message);
  if (exitCodeOf(error) === EXIT.modelFailed) warn("To write without the model, add --built-in.");
  return exitCodeOf(error);
}

// The reader has had enough, as with `| head`.
process.stdout.on("error", (error: NodeJS.ErrnoException) =>
  process.exit(error.code === "EPIPE" ? EXIT.done : report(error)),
);

const exitCode = await dispatch(process.argv.slice(2)).catch(report);
await flushOutput();
// Next leaves timers and workers behind that would keep the process alive.
process.exit(exitCode);
