export { dumpTables } from "./dump-tables";
export { findFreePort, startPostgres, type TestPostgres } from "./start-postgres";
export { createTestDatabase } from "./test-database";
export { createTestUser } from "./test-user";
