export { wantedNudges } from "./asks/nudge-phrases";
export { isUnderstood, limitIn, understandAsk } from "./asks/understand-ask";
export { REASONS } from "./loop/account";
/** @public */
export type { Ask } from "./loop/collaborators";
export type { Progress, Revision } from "./loop/revise";
/** @public */
export { revise } from "./loop/revise";
export * from "./moved";
export { carryChange, merge, type Passage } from "./place/carry-change";
export { placePatch } from "./place/place-patch";
export { type RevisedDraft, type ReviseOrder, reviseDraft } from "./revise-draft";
