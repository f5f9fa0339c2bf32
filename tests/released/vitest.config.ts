import { fileURLToPath } from "node:url";
import { defineProject } from "vitest/config";

export default defineProject({
  resolve: { alias: { "@": fileURLToPath(new URL("../../apps/web", import.meta.url)) } },
  // Generous, because the routes start a database, perhaps on a busy machine.
  test: { name: "released", testTimeout: 120_000 },
});
