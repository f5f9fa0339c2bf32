import type { Readers } from "@sincerely/core";
import { findReaders } from "../../apps/cli/src/options/find-readers";

/** The readers that the command line would use: set SINCERELY_DATA_DIR for the reading models, and a model for a judge. */
export async function chooseReaders(): Promise<Readers & { level: "judge" | "models" | "code" }> {
  const readers = await findReaders({ "built-in": false });
  return { ...readers, level: readers.judge ? "judge" : readers.models ? "models" : "code" };
}

export const levelRow = (level: string) => ({ measure: "Read by", value: level, target: "(none)", met: true });
