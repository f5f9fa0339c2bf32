import { STYLE_SCHEMA_VERSION, type WritingStyleSummary, writingStyleSummarySchema } from "@sincerely/core";
import { type Artifact, defineArtifact } from "../artifact";

/** @public */
export {
  habitsSchema,
  overrideChangesSchema,
  styleMeasurementSchema,
  styleOverridesSchema,
  writingStyleSummarySchema,
} from "@sincerely/core";

export const writingStyleArtifact: Artifact<"writing_style", WritingStyleSummary> = defineArtifact(
  "writing_style",
  STYLE_SCHEMA_VERSION,
  writingStyleSummarySchema,
);
