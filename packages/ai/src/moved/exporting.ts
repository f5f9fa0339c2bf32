// Released under `@sincerely/ai/exporting`, and since moved. Import them from their homes.

export { exportWritten } from "../drafting/export-written";
export { exportDraft } from "../drafts/export-draft";
