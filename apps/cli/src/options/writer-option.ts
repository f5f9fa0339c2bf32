import { chooseWriter } from "@sincerely/ai/drafting";
import { readModelConfig } from "@sincerely/config";

export const WRITER_OPTION = { "built-in": { type: "boolean", default: false } } as const;

/** The model in the environment. The command line never opens the database, so one chosen in Settings is not seen. */
export const writerOf = (values: { "built-in": boolean }) =>
  chooseWriter(values["built-in"] ? null : readModelConfig());
