import { defineConfig } from "drizzle-kit";

// Set by `pnpm db:push`: a PostgreSQL address, or the folder of the embedded database.
const url = process.env.PUSH_TARGET ?? "";

export default defineConfig({
  dialect: "postgresql",
  schema: "./src/schema/index.ts",
  out: "./migrations",
  ...(url.startsWith("postgres") ? { dbCredentials: { url } } : { driver: "pglite", dbCredentials: { url } }),
});
