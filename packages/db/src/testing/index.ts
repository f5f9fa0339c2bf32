export { dumpTables } from "./dump-tables";
export { createTestDatabase } from "./test-database";
export { createTestUser } from "./test-user";
