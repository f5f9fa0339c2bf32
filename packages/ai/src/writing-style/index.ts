export {
  overrideChangesSchema,
  styleMeasurementSchema,
  styleOverridesSchema,
  writingStyleSummarySchema,
} from "../structured/schemas/writing-style";
export type { UpdateWritingStyleResult } from "./approval-result";
export { extractStyleDescriptors } from "./extract";
export { buildStyleGuidance } from "./guidance";
export { approveDraft, learnFromApproval } from "./learn-from-approval";
export { learnFromSample } from "./learn-from-sample";
export { loadWritingStyle, viewWritingStyle } from "./load";
export { mergeFingerprint } from "./merge";
export { resetWritingStyle, tuneWritingStyle } from "./tune";
