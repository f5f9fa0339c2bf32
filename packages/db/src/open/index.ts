export { lockFolder } from "./lock-folder";
export { embeddedDatabaseDir, openDatabase } from "./open-database";
export { requireSameSecret } from "./require-same-secret";
