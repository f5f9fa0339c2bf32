import { prepare } from "../prepare.mjs";

// npm hands its command line down to scripts. These parts are about the package, not about the installs that build it.
const OUTER_COMMAND =
  /^(npm_package_.*|npm_config_(global|location|prefix|omit|dry_run|allow_scripts|json)|NODE_ENV)$/i;

/** Installs, builds, and fills `dist` with all that an installed Sincerely needs. */
export async function buildPackage() {
  for (const name of Object.keys(process.env)) if (OUTER_COMMAND.test(name)) delete process.env[name];
  await prepare();
  // Its imports are only now installed.
  const { assemble } = await import("./assemble.mjs");
  await assemble();
}
