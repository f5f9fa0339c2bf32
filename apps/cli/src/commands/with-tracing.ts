import { readLangfuseConfig } from "@sincerely/config";
import { startTracing } from "@sincerely/models/tracing";
import type { ExitCode } from "../terminal/command";

/** Traces a command if Langfuse is set. The traces are sent after its output, whether or not it failed. */
export const withTracing = (command: (args: string[]) => Promise<ExitCode>) => async (args: string[]) => {
  const { stop } = await startTracing(readLangfuseConfig());
  return command(args).finally(stop);
};
