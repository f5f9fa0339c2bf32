import { existsSync } from "node:fs";
import type { Config } from "@sincerely/config";
import { isUserError, UserError } from "@sincerely/core";
import { findUserId, replacePasswordHash } from "@sincerely/db";
import { embeddedDatabaseDir, openDatabase } from "@sincerely/db/open";
import { hashPassword } from "better-auth/crypto";

// As at sign-up.
const MIN_LENGTH = 8;
const MAX_LENGTH = 128;

/** Sets an account's password and ends its logins. `choose` is asked only once the account is found. */
export async function resetPassword(config: Config, email: string, choose: () => Promise<string>): Promise<void> {
  const noAccount = new UserError(
    "not-found",
    `There is no account for ${email} in ${config.databaseUrl ? "this PostgreSQL database" : config.dataDir}. Check the address, and that SINCERELY_DATA_DIR and DATABASE_URL are as for the server.`,
  );
  // Opening it would create it.
  if (!config.databaseUrl && !existsSync(embeddedDatabaseDir(config.dataDir))) throw noAccount;

  const { db, close } = await openDatabase(config).catch((error: unknown) => {
    if (!isUserError(error) || error.code !== "data-folder-locked") throw error;
    throw new UserError(error.code, `Sincerely is running on ${config.dataDir}. Stop it, then run this again.`);
  });
  try {
    const userId = await findUserId(db, email.trim().toLowerCase());
    if (!userId) throw noAccount;
    const password = await choose();
    if (password.length < MIN_LENGTH || password.length > MAX_LENGTH) {
      throw new UserError("bad-password", `Nothing was changed. Give ${MIN_LENGTH} to ${MAX_LENGTH} characters.`);
    }
    if (!(await replacePasswordHash(db, userId, await hashPassword(password)))) throw noAccount;
  } finally {
    await close();
  }
}
