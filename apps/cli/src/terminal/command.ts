import { type ParseArgsConfig, parseArgs } from "node:util";
import { UserError } from "@sincerely/core";

export const EXIT = { done: 0, foundError: 1, badInput: 2, modelFailed: 3, bug: 70 } as const;

export type ExitCode = (typeof EXIT)[keyof typeof EXIT];

export const exitCodeOf = (error: UserError): ExitCode =>
  error.code.startsWith("model-") ? EXIT.modelFailed : EXIT.badInput;

export const usageError = (message: string): UserError => new UserError("usage", message);

/** `parseArgs`, with its complaints turned into usage errors. */
export function parseArguments<const Config extends ParseArgsConfig>(config: Config) {
  try {
    return parseArgs(config);
  } catch (error) {
    const [complaint] = (error as Error).message.split(/\.\s/);
    throw usageError(`${complaint}.`);
  }
}
