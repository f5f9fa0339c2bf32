import { existsSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";

const INSTALLED = `${sep}node_modules${sep}sincerely${sep}`;
// Its install script only fetches binaries for CUDA.
const RUNTIME = "--ignore-scripts @huggingface/transformers@4";

/** How to put the local-model runtime where Sincerely will find it, given any of Sincerely's own files. */
export function adviceOnAddingRuntime(ownFile: string): string {
  const at = ownFile.lastIndexOf(INSTALLED);
  if (at < 0) return "To add it, delete the clone's node_modules folder and run: npm start";
  const parent = ownFile.slice(0, at) || sep;
  // npm keeps global packages in PREFIX/lib, or on Windows in PREFIX itself, with no package.json beside them.
  const place = existsSync(join(parent, "package.json"))
    ? `--prefix "${parent}"`
    : `--global --prefix "${basename(parent) === "lib" ? dirname(parent) : parent}"`;
  return `To add it, run this and start Sincerely again: npm install ${place} ${RUNTIME}`;
}
