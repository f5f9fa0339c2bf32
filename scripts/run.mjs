import { spawn } from "node:child_process";
import { once } from "node:events";
import { constants } from "node:os";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

const STOP_SIGNALS = /** @type {const} */ (["SIGINT", "SIGTERM"]);
const PARENT_CHECK_MS = 250;

/**
 * Runs a program in the repository's root. If it fails or is told to stop, so does this process.
 * @param {string} command A name on the PATH, then arguments without spaces.
 * @param {{ env?: NodeJS.ProcessEnv, args?: string[], advice?: string }} [options]
 */
export async function run(command, { env = process.env, args = [], advice } = {}) {
  const [program = "", ...fixedArgs] = command.split(" ");
  const options = /** @type {const} */ ({ cwd: ROOT, env, stdio: "inherit" });
  // On Windows these programs are .cmd files, which only a shell can start.
  const child =
    process.platform === "win32"
      ? spawn([command, ...args.map((arg) => `"${arg}"`)].join(" "), { ...options, shell: true })
      : spawn(program, [...fixedArgs, ...args], options);

  /** @param {NodeJS.Signals} signal */
  const passOn = (signal) => {
    child.kill(signal);
    child.once("close", () => process.exit(128 + constants.signals[signal]));
  };
  for (const signal of STOP_SIGNALS) process.on(signal, passOn);
  const [code] = await once(child, "close");
  for (const signal of STOP_SIGNALS) process.off(signal, passOn);

  if (code === 0) return;
  if (advice) process.stderr.write(`\n${advice}\n`);
  process.exit(code ?? 1);
}

/** npm sends SIGTERM to the shell that runs the script, and some shells die of it without passing it on. */
export function stopWithParent() {
  if (!process.env.npm_lifecycle_event) return;
  const parent = process.ppid;
  const check = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(check);
    process.kill(process.pid, "SIGTERM");
  }, PARENT_CHECK_MS).unref();
}
