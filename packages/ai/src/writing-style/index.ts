export * from "../moved/writing-style";
/** @public */
export { extractStyleDescriptors } from "./extract";
/** @public */
export { buildStyleGuidance } from "./guidance";
export { approveDraft } from "./learn-from-approval";
export { learnFromSample } from "./learn-from-sample";
export { loadWritingStyle, viewWritingStyle } from "./load";
/** @public */
export { mergeFingerprint } from "./merge";
export { resetWritingStyle, tuneWritingStyle } from "./tune";
export { recentLessons, undoApproval, undoLearning } from "./undo";
