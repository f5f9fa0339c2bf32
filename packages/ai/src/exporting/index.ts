export { exportDraft, exportWritten } from "./export-draft";
