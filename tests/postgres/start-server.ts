import { startPostgres } from "@sincerely/db/testing";

/** One server for the whole run. `createTestDatabase` makes a database on it for each test file. */
export async function setup() {
  const { url, stop } = await startPostgres({ max_connections: "300" });
  process.env.SINCERELY_TEST_POSTGRES = url;
  return stop;
}
