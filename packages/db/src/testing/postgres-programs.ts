import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readdirSync, realpathSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";

// Debian keeps the server's programs off the PATH, in a folder for each major version.
const DEBIAN_VERSIONS = "/usr/lib/postgresql";

/** The folder that holds PostgreSQL's programs. */
export function findPostgresPrograms(): string {
  const onPath = (process.env.PATH ?? "").split(delimiter);
  const configured = spawnSync("pg_config", ["--bindir"], { encoding: "utf8" }).stdout?.trim();
  const debian = (existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS) : [])
    .sort((a, b) => Number(b) - Number(a))
    .map((version) => join(DEBIAN_VERSIONS, version, "bin"));
  const folder = [...onPath, configured, ...debian].find(
    (candidate) => candidate && ["initdb", "postgres"].every((program) => existsSync(join(candidate, program))),
  );
  // A link on the PATH may lack some of its neighbours.
  if (folder) return dirname(realpathSync(join(folder, "initdb")));
  throw new Error(
    "This needs PostgreSQL's server, and `initdb` was not found. Install it (`apt-get install postgresql` or `brew install postgresql`), or put its programs on the PATH.",
  );
}

/** PostgreSQL refuses to run as root. Null for anyone else, who runs it as themselves. */
export function findPostgresUser(): { uid: number; gid: number } | null {
  if (process.getuid?.() !== 0) return null;
  const name = spawnSync("id", ["postgres"]).status === 0 ? "postgres" : "nobody";
  const id = (flag: string) => Number(execFileSync("id", [flag, name], { encoding: "utf8" }));
  return { uid: id("-u"), gid: id("-g") };
}
