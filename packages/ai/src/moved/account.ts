// Released under `@sincerely/ai/account`, and since moved. Import them from their homes.

export { deleteAccount, exportData, type ImportReport, importData, MAX_DATA_FILE_BYTES } from "@sincerely/workspace";
