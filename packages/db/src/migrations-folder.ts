import { fileURLToPath } from "node:url";

/** The command's build copies the folder to the same place relative to its bundled code. */
export const migrationsFolder = fileURLToPath(new URL("../migrations", import.meta.url));
