import type { z } from "zod";
import { crashOf, type Ran } from "../run-program";

/** A tool's JSON report. One that cannot be read is a crash, never an empty report. */
export function readReport<Schema extends z.ZodType>(tool: string, ran: Ran, schema: Schema): z.output<Schema> {
  try {
    return schema.parse(JSON.parse(ran.stdout));
  } catch {
    throw crashOf(tool, ran);
  }
}
