import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

// The headless shell first: the whole browser draws its own toolbars for every test, even with no window.
const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser"];

/** `CHROMIUM_PATH`, or one on the PATH. Without either, Playwright uses the one from `playwright install chromium`. */
export function findChromium(): string | undefined {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const candidates = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.CHROMIUM_PATH ?? candidates.find((path) => existsSync(path));
}
