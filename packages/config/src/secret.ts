import { randomBytes } from "node:crypto";
import { existsSync, linkSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "@sincerely/core";

export const MIN_SECRET_LENGTH = 32;

/** The secret that signs logins: the configured one, or one made on first start and kept in the data folder. */
export function loadSecret({ secret, dataDir }: { secret: string | null; dataDir: string }): string {
  if (secret) return secret;
  const file = join(dataDir, "secret");
  if (!existsSync(file)) {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    createWhole(file, randomBytes(32).toString("base64url"));
  }
  const stored = readFileSync(file, "utf8").trim();
  if (stored.length >= MIN_SECRET_LENGTH) return stored;
  throw new UserError(
    "bad-secret",
    `${file} is damaged. Delete it and start again; you will only have to sign in anew.`,
  );
}

/** A crash or a full disk leaves no empty file, and of two first starts at once the earlier one's secret stays. */
function createWhole(file: string, content: string): void {
  const partial = `${file}.${process.pid}.partial`;
  try {
    writeFileSync(partial, content, { mode: 0o600, flush: true });
    try {
      linkSync(partial, file);
    } catch {
      // Some disks have no links.
      if (!existsSync(file)) renameSync(partial, file);
    }
  } finally {
    rmSync(partial, { force: true });
  }
}
