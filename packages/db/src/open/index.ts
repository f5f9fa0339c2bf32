export { lockFolder } from "./lock-folder";
export { embeddedDatabaseDir, openDatabase } from "./open-database";
