import { execFile, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { chown, mkdtemp, rm, writeFile } from "node:fs/promises";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import postgres from "postgres";
import { findPostgresPrograms, findPostgresUser } from "./postgres-programs";

type TestPostgres = {
  /** An empty database. */
  url: string;
  /** Makes another empty database, and gives its URL. */
  createDatabase(): Promise<string>;
  /** Takes the server down and keeps its data. After a crash, the next start has to replay the log. */
  halt(how?: "cleanly" | "crash"): Promise<void>;
  /** Starts it again, on the same port. */
  resume(): Promise<void>;
  /** Stops it and deletes its data. */
  stop(): Promise<void>;
};

const HALT_SIGNALS = { cleanly: "SIGINT", crash: "SIGQUIT" } as const;

/** A throwaway PostgreSQL on a free loopback port. Its settings are the defaults, but for those given. */
export async function startPostgres(settings: Record<string, string> = {}): Promise<TestPostgres> {
  const programs = findPostgresPrograms();
  const user = findPostgresUser();
  const folder = await mkdtemp(join(tmpdir(), "sincerely-postgres-"));
  const password = randomBytes(16).toString("hex");
  await writeFile(join(folder, "password"), password);
  if (user) for (const path of [folder, join(folder, "password")]) await chown(path, user.uid, user.gid);
  const options = { ...user, cwd: folder, env: { ...process.env, LC_ALL: "C" } };
  const initdb = "-D data -U postgres --pwfile password --auth password --encoding UTF8 --no-sync".split(" ");
  await promisify(execFile)(join(programs, "initdb"), initdb, options);

  const port = await findFreePort();
  const flags = Object.entries({ port, listen_addresses: "127.0.0.1", unix_socket_directories: "", ...settings });
  const args = ["-D", "data", ...flags.map(([name, value]) => `--${name}=${value}`)];
  const launch = () => launchServer(join(programs, "postgres"), args, options);
  let halt = await launch();
  const url = `postgres://postgres:${password}@127.0.0.1:${port}/postgres`;
  return {
    url,
    createDatabase: () => createDatabaseOn(url),
    halt: (how = "cleanly") => halt(HALT_SIGNALS[how]),
    async resume() {
      halt = await launch();
    },
    async stop() {
      await halt(HALT_SIGNALS.crash);
      await rm(folder, { recursive: true, force: true });
    },
  };
}

/** Makes an empty database on the server that `serverUrl` names, and gives its URL. */
export async function createDatabaseOn(serverUrl: string): Promise<string> {
  const name = `test_${randomBytes(8).toString("hex")}`;
  const client = postgres(serverUrl, { max: 1 });
  await client`create database ${client(name)} template template0`.finally(() => client.end());
  return new URL(`/${name}`, serverUrl).href;
}

/** Resolves, once the server takes connections, to the function that ends it. */
async function launchServer(program: string, args: string[], options: object) {
  const server = spawn(program, args, { ...options, stdio: ["ignore", "ignore", "pipe"] });
  const endWithUs = () => server.kill(HALT_SIGNALS.crash);
  process.once("exit", endWithUs);
  const ended = once(server, "close").finally(() => process.off("exit", endWithUs));
  await new Promise<void>((resolve, reject) => {
    let log = "";
    server.stderr.on("data", function read(chunk) {
      log += chunk;
      if (!log.includes("ready to accept connections")) return;
      server.stderr.off("data", read).resume();
      resolve();
    });
    ended.then(() => reject(new Error(`PostgreSQL did not start:\n${log}`)), reject);
  });
  return async (signal: NodeJS.Signals) => {
    server.kill(signal);
    await ended;
  };
}

export async function findFreePort(): Promise<number> {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  await new Promise((resolve) => server.close(resolve));
  return port;
}
