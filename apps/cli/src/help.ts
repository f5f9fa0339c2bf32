import { COMMANDS } from "./commands";

function columns(rows: Record<string, string>): string {
  const width = Math.max(...Object.keys(rows).map((name) => name.length));
  return Object.entries(rows)
    .map(([name, text]) => `  ${name.padEnd(width)}  ${text}`)
    .join("\n");
}

/** One command's help, or the overview when the name is no command's. */
export function helpFor(name = ""): string {
  const command = COMMANDS.get(name);
  if (command) return `${command.summary}.\n\nUsage: sincerely ${name} ${command.usage}\n\n${columns(command.details)}`;
  return [
    "Cover letters that sound like you and say nothing untrue.",
    "Usage: sincerely COMMAND [OPTIONS]",
    columns(Object.fromEntries([...COMMANDS].map(([name, { summary }]) => [name, summary]))),
    "`sincerely COMMAND --help` lists a command's options.\nExit codes: 0 done, 2 bad input or usage, 3 the model failed.",
  ].join("\n\n");
}
