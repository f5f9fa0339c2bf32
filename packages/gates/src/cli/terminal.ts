import { createInterface } from "node:readline/promises";

export type Terminal = {
  /** The result, on standard output. */
  print(text: string): void;
  /** Progress and questions, on standard error, so that `--json` stays clean. */
  tell(text: string): void;
  /** Null when nobody is there to answer. */
  ask: ((question: string) => Promise<string>) | null;
};

async function ask(question: string): Promise<string> {
  const lines = createInterface({ input: process.stdin, output: process.stderr });
  // Ctrl-D rejects, and is a no.
  const answer = await lines.question(`${question} `).catch(() => "");
  lines.close();
  return answer.trim();
}

export const terminal: Terminal = {
  print: (text) => void process.stdout.write(`${text}\n`),
  tell: (text) => void process.stderr.write(`${text}\n`),
  ask: process.stdin.isTTY && process.stderr.isTTY ? ask : null,
};
