import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** `CHROMIUM_PATH`, or one on the PATH. Without either, Playwright uses the one from `playwright install chromium`. */
export function findChromium(): string | undefined {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const candidates = folders.flatMap((folder) => ["chromium", "chromium-browser"].map((name) => join(folder, name)));
  return process.env.CHROMIUM_PATH ?? candidates.find((path) => existsSync(path));
}
