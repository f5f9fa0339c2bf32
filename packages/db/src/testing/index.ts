export { dumpTables } from "./dump-tables";
export { writeLaterMigrations } from "./later-migrations";
export { dumpSql, restoreEmbedded } from "./sql-dump";
export { findFreePort, startPostgres } from "./start-postgres";
export { copyNewDatabase, createTestDatabase } from "./test-database";
export { createTestUser } from "./test-user";
