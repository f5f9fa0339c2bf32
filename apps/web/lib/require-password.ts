import { UserError } from "@sincerely/core";
import { findPasswordHash } from "@sincerely/db";
import { verifyPassword } from "better-auth/crypto";
import { applyRateLimit } from "./rate-limit";
import { getRuntime } from "./runtime";
import type { SessionUser } from "./session";

/** For what a login alone must not do. A try counts like one at signing in, so it is no way to guess faster. */
export async function requirePassword({ id, email }: SessionUser, password: string): Promise<void> {
  await applyRateLimit(email, "sign-in");
  const hash = await findPasswordHash((await getRuntime()).db, id);
  if (!hash || !(await verifyPassword({ hash, password }))) {
    throw new UserError("forbidden-password", "That is not your password. Check it and try again.");
  }
}
