import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { SettingError } from "./setting-error";

export const MIN_SECRET_LENGTH = 32;

/** The secret that signs logins: the configured one, or one made on first start and kept in the data folder. */
export function loadSecret({ secret, dataDir }: { secret: string | null; dataDir: string }): string {
  if (secret) return secret;
  const file = join(dataDir, "secret");
  if (!existsSync(file)) {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    writeFileSync(file, randomBytes(32).toString("base64url"), { flag: "wx", mode: 0o600, flush: true });
  }
  const stored = readFileSync(file, "utf8").trim();
  if (stored.length >= MIN_SECRET_LENGTH) return stored;
  throw new SettingError(
    "bad-secret",
    `${file} is damaged. Delete it and start again; you will only have to sign in anew.`,
  );
}
