import { inspect } from "node:util";
import { isUserError } from "@sincerely/core";
import { version } from "../../../package.json";
import { COMMANDS } from "./commands";
import { EXIT, type ExitCode, exitCodeOf, usageError } from "./terminal/command";
import { columns, paragraphs } from "./terminal/layout";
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
  if (exitCodeOf(error) === EXIT.modelFailed && commandName !== "models")
    warn("To write without the model, add --built-in.");
  return exitCodeOf(error);
}

/** One command's help, or the overview when the name is no command's. */
function helpFor(name = ""): string {
  const command = COMMANDS.get(name);
  if (command) {
    return paragraphs(
      `${command.summary}.`,
      `Usage: sincerely ${name} ${command.usage}`,
      columns(command.details, "  "),
    );
  }
  return paragraphs(
    "Cover letters that sound like you, checked against your resume.",
    "Usage: sincerely COMMAND [OPTIONS]",
    columns(Object.fromEntries([...COMMANDS].map(([name, { summary }]) => [name, summary])), "  "),
    "`sincerely COMMAND --help` lists a command's options.",
    "Exit codes: 0 done, 1 check found an error, 2 bad input or usage, 3 the model failed.",
  );
}
