import { DrizzleQueryError } from "drizzle-orm";
import { expect, it } from "vitest";
import { explainDatabaseFault } from "./database-fault";

const withCode = (code) => Object.assign(new Error("a user's words"), { code });

it.each([
  ["53100", "disk-full"],
  ["57P01", "database-unreachable"],
  ["ECONNREFUSED", "database-unreachable"],
  ["CONNECTION_CLOSED", "database-unreachable"],
  ["QUERY_TIMEOUT", "database-unreachable"],
])("explains %s as %s, in a query or at a commit", (code, explained) => {
  for (const error of [withCode(code), new DrizzleQueryError("select 1", [], withCode(code))]) {
    expect(explainDatabaseFault(error)).toMatchObject({
      code: explained,
      message: expect.not.stringContaining("words"),
    });
  }
});

it("does not blame the database for a bug, or for another server", () => {
  expect(explainDatabaseFault(new DrizzleQueryError("select 1", [], withCode("23505")))).toBeNull();
  expect(explainDatabaseFault(new TypeError("fetch failed", { cause: withCode("ECONNREFUSED") }))).toBeNull();
  expect(explainDatabaseFault(undefined)).toBeNull();
});
