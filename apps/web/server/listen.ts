import { once } from "node:events";
import type { Server } from "node:http";
import type { Config } from "@sincerely/config";
import { UserError } from "@sincerely/core";

// Long enough for a save to finish, and short enough that Ctrl-C does not wait for a model.
const STOP_GRACE_MS = 3000;
const IDLE_SWEEP_MS = 50;

export async function listen(server: Server, { host, port }: Config): Promise<void> {
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    throw new UserError("cannot-listen", explain((error as NodeJS.ErrnoException).code, host, port));
  }
}

function explain(code: string | undefined, host: string, port: number): string {
  if (code === "EADDRINUSE") return `Port ${port} is in use. Stop the program that has it, or set PORT to another.`;
  if (code === "EACCES") return `You are not allowed to use port ${port}. Set PORT to one above 1023.`;
  return `Cannot listen on ${host} (${code}). Set SINCERELY_HOST to an address of this computer.`;
}

/** Takes no new requests, and gives those under way a moment to finish. */
export async function stopListening(server: Server): Promise<void> {
  const sweep = setInterval(() => server.closeIdleConnections(), IDLE_SWEEP_MS);
  await new Promise((resolve) => {
    server.close(resolve);
    setTimeout(resolve, STOP_GRACE_MS).unref();
  });
  clearInterval(sweep);
  server.closeAllConnections();
}
