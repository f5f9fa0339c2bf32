import type { ExitCode } from "../command";

type Command = {
  summary: string;
  usage: string;
  /** Each option or setting, and what it does. */
  details: Record<string, string>;
  /** Late, so that a command loads only what it needs. */
  load(): Promise<{ run(args: string[]): Promise<ExitCode> }>;
};

const PER_FILE = {
  FILE: "A text, PDF or DOCX file, or - for standard input",
  "--json": "Print one line of JSON for each file",
};

const commands: Record<string, Command> = {
  serve: {
    summary: "Start the web app",
    usage: "[--dev]",
    details: {
      "--dev": "Compile pages on demand and reload them on change",
      PORT: "The port to listen on (8443)",
      SINCERELY_HOST: "The address to listen on (127.0.0.1)",
      SINCERELY_URL: "The address at which people open the app",
      SINCERELY_DATA_DIR: "Where your data is kept",
    },
    load: () => import("./serve"),
  },
};

export const COMMANDS: ReadonlyMap<string, Command> = new Map(Object.entries(commands));
