type ErrorTrace = { name: string; code?: string; frames: string[] };

const MAX_CAUSES = 4;
const MAX_FRAMES = 8;
// The shapes of a system code (ENOSPC) and of an SQLSTATE (23505).
const ERROR_CODE = /^[A-Z0-9_]{1,40}$/;

/** `event` is a constant that says where it happened. */
export const logError = (event: string, error: unknown): void => log("error", event, { errors: traceError(error) });

/** `details` hold numbers and constants, and nothing that a user wrote. */
export const logInfo = (event: string, details: object): void => log("info", event, details);

function log(level: string, event: string, details: object): void {
  process.stderr.write(`${JSON.stringify({ time: new Date().toISOString(), level, event, ...details })}\n`);
}

/** The kind and place of an error and its causes. Never a message: drivers and providers quote their input there. */
function traceError(error: unknown): ErrorTrace[] {
  const traces: ErrorTrace[] = [];
  for (let link = error; link instanceof Error && traces.length < MAX_CAUSES; link = link.cause) {
    const code = "code" in link && ERROR_CODE.test(String(link.code)) ? String(link.code) : undefined;
    traces.push({ name: link.name, code, frames: framesOf(link) });
  }
  return traces;
}

/** A stack opens with the message, which may have lines that look like frames, so it is cut off by its length. */
function framesOf({ stack = "", message }: Error): string[] {
  const messageStart = stack.indexOf(message);
  if (messageStart < 0) return [];
  return stack
    .slice(messageStart + message.length)
    .split("\n")
    .filter((line) => line.startsWith("    at "))
    .slice(0, MAX_FRAMES)
    .map((line) => line.trim());
}
