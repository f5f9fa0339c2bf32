import { and, eq, inArray, or, sql } from "drizzle-orm";
import type { Database } from "../database";
import { accounts, sessions, users, verifications } from "../schema/auth";
import { owner } from "../schema/owner";
import { requestCounts } from "../schema/request-counts";
import { prepared } from "./owner";

const passwordOf = (userId: string) => and(eq(accounts.userId, userId), eq(accounts.providerId, "credential"));

export const findUserId = async (db: Database, email: string): Promise<string | null> =>
  (await db.select({ id: users.id }).from(users).where(eq(users.email, email)))[0]?.id ?? null;

export const findPasswordHash = async (db: Database, userId: string): Promise<string | null> =>
  (await db.select({ hash: accounts.password }).from(accounts).where(passwordOf(userId)))[0]?.hash ?? null;

/** Also ends the user's logins. False when there is no such account. */
export const replacePasswordHash = (db: Database, userId: string, hash: string): Promise<boolean> =>
  db.transaction(async (tx) => {
    await tx.delete(sessions).where(eq(sessions.userId, userId));
    const changed = await tx
      .update(accounts)
      .set({ password: hash, updatedAt: new Date() })
      .where(passwordOf(userId))
      .returning({ id: accounts.id });
    return changed.length > 0;
  });

/** Until the transaction ends, others that hold this user wait, so each sees what the last one left. */
export async function holdUser(tx: Database, userId: string): Promise<void> {
  await tx.select({ id: users.id }).from(users).where(eq(users.id, userId)).for("no key update");
}

/** Until the transaction ends, sign-ups and other deletions wait, so each sees the users that the last one left. */
export async function lockOwnership(tx: Database): Promise<void> {
  await tx.execute(sql`lock table ${owner} in exclusive mode`);
}

export const findOldestUserId = async (db: Database): Promise<string | null> =>
  (await db.select({ id: users.id }).from(users).orderBy(users.createdAt, users.id).limit(1))[0]?.id ?? null;

/** Most rows go with the user's. Two tables have no foreign key to it: one names the user, and one has `countKeys`. */
export async function deleteUser(tx: Database, { id, email }: { id: string; email: string }, countKeys: string[]) {
  await tx.delete(users).where(eq(users.id, id));
  await tx
    .delete(verifications)
    .where(or(inArray(verifications.identifier, [id, email]), inArray(verifications.value, [id, email])));
  await tx.delete(requestCounts).where(inArray(requestCounts.key, countKeys));
}

const loginByToken = prepared((db) =>
  db
    .select({ user: { id: users.id, name: users.name, email: users.email }, expiresAt: sessions.expiresAt })
    .from(sessions)
    .innerJoin(users, eq(users.id, sessions.userId))
    .where(eq(sessions.token, sql.placeholder("token")))
    .prepare("login_by_token"),
);

export async function findSignedInUser(db: Database, token: string, now: Date) {
  const [login] = await loginByToken(db).execute({ token });
  return login && login.expiresAt > now ? login.user : null;
}
