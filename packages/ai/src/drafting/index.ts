// What needs no database. The command line imports this alone.

export { buildBrief, isAfterContact } from "../brief/brief";
export { chooseWriter } from "../writers/choose-writer";
export { checkText, requireDraftLength } from "./check-text";
export { exportWritten } from "./export-written";
export { readAndRevise, reviseText } from "./revise-text";
export type { StatusItem } from "./status/item";
export { meaningOf } from "./status/status-of";
export { type CheckedDraft, writeDraft } from "./write-draft";
