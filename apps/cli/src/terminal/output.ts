// Text from a post or a resume must not be able to drive the terminal.
const printable = (text: string): string => text.replace(/[^\P{Cc}\n\t]/gu, "");

export function print(text: string): void {
  process.stdout.write(`${printable(text)}\n`);
}

export function printJson(value: object): void {
  process.stdout.write(`${JSON.stringify(value)}\n`);
}

/** For all that is not the result, so that the result can be piped. */
export function warn(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

/** Pipes are written in the background on some systems, and exiting would cut them short. */
export async function flushOutput(): Promise<void> {
  await Promise.all([process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write("", done))));
}
