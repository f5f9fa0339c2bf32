import { createInterface } from "node:readline";
import { UserError } from "@sincerely/core";
import { readInput } from "./input";

/** Typed twice at a terminal, or else the first line of standard input. Empty when none was given. */
export async function readPassword(): Promise<string> {
  if (process.stdin.isTTY) return askTwice(process.stdin, process.stderr);
  return new TextDecoder().decode(await readInput("-")).split(/\r?\n/, 1)[0] ?? "";
}

export async function askTwice(input: NodeJS.ReadableStream, prompts: NodeJS.WritableStream): Promise<string> {
  // It turns the terminal's echo off, and has no output to which it could echo by itself.
  const terminal = createInterface({ input, terminal: true, historySize: 0 });
  const lines = terminal[Symbol.asyncIterator]();
  async function ask(prompt: string): Promise<string> {
    prompts.write(prompt);
    const line = await lines.next();
    prompts.write("\n");
    if (line.done) throw new UserError("cancelled", "Nothing was changed.");
    return line.value;
  }
  try {
    const password = await ask("New password (or Enter to have one made): ");
    if (!password || password === (await ask("Once more: "))) return password;
    throw new UserError("bad-password", "The two differ, so nothing was changed. Run this again.");
  } finally {
    terminal.close();
  }
}
