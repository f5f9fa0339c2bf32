import { COMMANDS } from "./commands";
import { columns, paragraphs } from "./terminal/layout";

/** One command's help, or the overview when the name is no command's. */
export function helpFor(name = ""): string {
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
