import { inspect } from "node:util";
import { isUserError } from "@sincerely/core";
import { version } from "../../../package.json";
import { COMMANDS } from "./commands";
import { helpFor } from "./help";
import { EXIT, type ExitCode, exitCodeOf, usageError } from "./terminal/command";
import { print, warn } from "./terminal/output";

export const main = (args: string[]): Promise<ExitCode> => dispatch(args).catch((error) => report(error, args[0]));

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

export function report(error: unknown, commandName?: string): ExitCode {
  if (!isUserError(error)) {
    warn(`Sincerely failed unexpectedly.\n${inspect(error)}`);
    return EXIT.bug;
  }
  warn(error.code === "usage" ? `${error.message}\n\n${helpFor(commandName)}` : error.message);
  if (exitCodeOf(error) === EXIT.modelFailed) warn("To write without the model, add --built-in.");
  return exitCodeOf(error);
}
