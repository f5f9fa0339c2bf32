export { deleteAccount } from "./delete-account";
export { exportData } from "./export-data";
export { MAX_DATA_FILE_BYTES } from "./file/data-file";
export { type ImportReport, importData } from "./import-data";
