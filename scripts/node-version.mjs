import { readFileSync } from "node:fs";

export function requireSupportedNode() {
  const { engines } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));
  const oldest = engines.node.replace(">=", "");
  if (process.versions.node.localeCompare(oldest, "en", { numeric: true }) >= 0) return;
  process.stderr.write(
    `Sincerely needs Node ${oldest} or later, and this is ${process.versions.node}. See https://nodejs.org.\n`,
  );
  process.exit(1);
}
