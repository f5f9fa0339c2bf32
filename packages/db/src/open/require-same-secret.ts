import { createHmac } from "node:crypto";
import type { Database } from "../database";
import { databaseError } from "../database-fault";
import { secretCheck } from "../schema/secret-check";

/** The first instance on a database sets the secret. One with another would refuse the logins that the rest gave out. */
export async function requireSameSecret(db: Database, secret: string): Promise<void> {
  const value = createHmac("sha256", secret).update("secret-check").digest("base64url");
  await db.insert(secretCheck).values({ value }).onConflictDoNothing();
  const [stored] = await db.select().from(secretCheck);
  if (stored?.value === value) return;
  throw databaseError(
    "different-secret",
    "This database is used with a different secret. Set SINCERELY_SECRET to the one that the other instances have; if they have none set, it is in the file `secret` in the first one's data folder. To change the secret on purpose, stop every instance and run `delete from secret_check;` on the database.",
  );
}
