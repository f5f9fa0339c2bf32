import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { prepare } from "./prepare.mjs";
import { stopWithParent } from "./run.mjs";

const CLI = new URL("../apps/cli/dist/sincerely.js", import.meta.url);
// 24 MB on a slow line. Whatever has come by then is kept for the next start.
const MAX_FETCH_MS = 120_000;

stopWithParent();
await prepare();

const offline = process.argv.indexOf("--offline");
if (offline < 0) fetchSentenceModel();
else process.argv.splice(offline, 1);

// The server runs in this very process, so signals reach it directly.
process.argv.splice(2, 0, "serve");
await import(CLI.href);

/** The chat understands more with it. Once it is there, this connects to nothing. */
function fetchSentenceModel() {
  const pull = [fileURLToPath(CLI), "models", "pull", "sentences"];
  const { status } = spawnSync(process.execPath, pull, {
    stdio: ["ignore", "ignore", "inherit"],
    timeout: MAX_FETCH_MS,
  });
  if (status !== 0)
    process.stderr.write("Going on without the sentence model. You can download it later in Settings.\n");
}
