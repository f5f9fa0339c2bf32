import { isUserError } from "@sincerely/core";
import { EXIT, type ExitCode, exitCodeOf, usageError } from "./command";
import { readInput, requireOneStandardInput, streamInput } from "./input";
import { print, printJson, warn } from "./output";

export const JSON_OPTION = { json: { type: "boolean", default: false } } as const;

type FileTask<Result> = {
  json: boolean;
  describe(result: Result): string;
} & ({ read(bytes: Uint8Array): Promise<Result> } | { stream(bytes: AsyncIterable<Uint8Array>): Promise<Result> });

/** Prints a result for each file, in order. One that cannot be read is reported, and the rest go on. */
export async function forEachFile<Result extends object>(files: string[], task: FileTask<Result>): Promise<ExitCode> {
  if (files.length === 0) throw usageError("Name at least one file, or - for standard input.");
  requireOneStandardInput(files);
  let exitCode: ExitCode = EXIT.done;
  for (const file of files) {
    try {
      const result = await ("read" in task ? task.read(await readInput(file)) : task.stream(streamInput(file)));
      if (task.json) printJson({ file, ...result });
      else print(files.length > 1 ? `== ${file}\n${task.describe(result)}\n` : task.describe(result));
    } catch (error) {
      if (!isUserError(error)) throw error;
      exitCode = exitCodeOf(error);
      if (task.json) printJson({ file, error: error.message });
      else warn(`${file}: ${error.message}`);
    }
  }
  return exitCode;
}
