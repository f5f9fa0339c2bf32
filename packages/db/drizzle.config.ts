import { readConfig } from "@sincerely/config";
import { defineConfig } from "drizzle-kit";
import { embeddedDatabaseDir } from "./src/open/open-database";

const { databaseUrl, dataDir } = readConfig();

export default defineConfig({
  dialect: "postgresql",
  schema: "./src/schema/index.ts",
  out: "./migrations",
  ...(databaseUrl
    ? { dbCredentials: { url: databaseUrl } }
    : { driver: "pglite", dbCredentials: { url: embeddedDatabaseDir(dataDir) } }),
});
