import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdir, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { connect, createServer, type Server } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { databaseError } from "../database-fault";

// macOS has room for 104 bytes, and Node cuts a longer path short without a word.
const MAX_SOCKET_PATH_BYTES = 100;
const CLAIM_NAME = /^(\d+)-[0-9a-f]+\.claim$/;

/**
 * Keeps other processes out of a data folder until the returned function is called.
 *
 * A claim is a file that names a socket on which its process listens. The system closes that socket however the
 * process ends, so unlike a process id it cannot outlive its owner or come to mean another program. Each process
 * publishes its claim before it reads the others, so two that start together never both get in.
 */
export async function lockFolder(folder: string): Promise<() => Promise<void>> {
  const claims = join(folder, "lock");
  await mkdir(claims, { recursive: true, mode: 0o700 });
  const id = `${process.pid}-${randomBytes(4).toString("hex")}`;
  const claim = join(claims, `${id}.claim`);
  const server = await listenAs(id, claims);
  const release = async () => {
    await rm(claim, { force: true });
    await new Promise((resolve) => server.close(resolve));
  };
  try {
    await writeFile(`${claim}.partial`, String(server.address()));
    await rename(`${claim}.partial`, claim);
    await refuseIfClaimed(folder, claims, id);
  } catch (error) {
    await release();
    throw error;
  }
  return release;
}

async function refuseIfClaimed(folder: string, claims: string, ownId: string): Promise<void> {
  for (const name of await readdir(claims)) {
    const pid = CLAIM_NAME.exec(name)?.[1];
    if (!pid || name === `${ownId}.claim`) continue;
    const claim = join(claims, name);
    const address = await readFile(claim, "utf8").catch(() => "");
    if (address && (await isListening(address))) {
      throw databaseError(
        "data-folder-locked",
        `Sincerely is already running on the data folder ${folder} (process ${pid}). Use that one, stop it, or set SINCERELY_DATA_DIR to another folder.`,
      );
    }
    await rm(claim, { force: true });
    await rm(claim.replace(/claim$/, "sock"), { force: true });
  }
}

async function listenAs(id: string, claims: string): Promise<Server> {
  if (process.platform === "win32") return listen(`\\\\.\\pipe\\sincerely-${id}`);
  const beside = join(claims, `${id}.sock`);
  // The second choice, since systems sweep their temporary folder. Some disks cannot hold a socket at all.
  const inTemporaryFolder = () => listen(join(tmpdir(), `sincerely-${id}.sock`));
  return Buffer.byteLength(beside) > MAX_SOCKET_PATH_BYTES
    ? inTemporaryFolder()
    : listen(beside).catch(inTemporaryFolder);
}

async function listen(address: string): Promise<Server> {
  const server = createServer((socket) => socket.destroy()).unref();
  await once(server.listen(address), "listening");
  return server;
}

function isListening(address: string): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect(address, () => {
      socket.destroy();
      resolve(true);
    });
    // Any other failure, such as a socket that belongs to another user, is no proof that the owner has gone.
    socket.on("error", ({ code }: NodeJS.ErrnoException) => resolve(code !== "ECONNREFUSED" && code !== "ENOENT"));
  });
}
