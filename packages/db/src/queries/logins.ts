import { eq, sql } from "drizzle-orm";
import type { Database } from "../database";
import { sessions, users } from "../schema/auth";
import { prepared } from "./owner";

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
