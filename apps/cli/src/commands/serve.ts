import { fileURLToPath } from "node:url";
import { readConfig } from "@sincerely/config";
import { startServer } from "@sincerely/web/server";
import { EXIT, type ExitCode, parseArguments } from "../terminal/command";
import { print } from "../terminal/output";

// The same from the source, in src/commands, and from the bundle, in dist/chunks.
const WEB_APP_DIR = fileURLToPath(new URL("../../../web", import.meta.url));

export async function run(args: string[]): Promise<ExitCode> {
  const { values } = parseArguments({ args, options: { dev: { type: "boolean", default: false } } });
  const config = readConfig();
  // Listening from before the start to the very end: Ctrl-C arrives twice, from the terminal and through npm.
  const stopRequested = new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, resolve);
  });

  const server = await startServer(config, { dir: WEB_APP_DIR, dev: values.dev });
  const lines = [
    `Sincerely is ready at ${config.url}`,
    `  Data:   ${config.databaseUrl ? "PostgreSQL" : config.dataDir}`,
    `  Writer: ${server.modelId ?? "built-in (no model is set)"}`,
    server.setupToken && `  Setup token, for creating the first account: ${server.setupToken}`,
    "Press Ctrl-C to stop.",
  ];
  print(lines.filter(Boolean).join("\n"));

  await stopRequested;
  await server.stop();
  print("Stopped.");
  return EXIT.done;
}
