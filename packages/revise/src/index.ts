export { untoldFacts } from "./edits/add";
export type { ReviseOrder } from "./edits/desk";
export { NEEDS_MODEL } from "./edits/plan-edit";
export { REASONS } from "./loop/account";
/** @public */
export type { Ask } from "./loop/collaborators";
export type { Progress, Revision } from "./loop/revise";
/** @public */
export { revise } from "./loop/revise";
export * from "./moved";
export { carryChange, merge, type Passage } from "./place/carry-change";
export { combinePatches } from "./place/combine";
export { patchBetween, patchesBetween } from "./place/patches-between";
export { placePatch } from "./place/place-patch";
export { type RevisedDraft, reviseDraft } from "./revise-draft";
