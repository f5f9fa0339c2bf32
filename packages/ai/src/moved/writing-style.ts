// Released under `@sincerely/ai/writing-style`, and since moved. Import them from their homes.

export {
  habitsSchema,
  overrideChangesSchema,
  styleMeasurementSchema,
  styleOverridesSchema,
  writingStyleSummarySchema,
} from "@sincerely/core";
export type { UpdateWritingStyleResult } from "@sincerely/workspace";
