// What needs no database. The command line imports this alone.

export { planFor } from "@sincerely/composer";
export { reviseText } from "../revising/revise-text";
export { buildBrief } from "./brief";
export { checkText, requireDraftLength } from "./check-text";
export { chooseWriter } from "./choose-writer";
export { isAfterContact } from "./own-words";
export type { StatusItem } from "./status/item";
export { type CheckedDraft, writeDraft } from "./write-draft";
