import type { Database } from "../database";
import { users } from "../schema/auth";

export async function createTestUser(db: Database): Promise<string> {
  const id = crypto.randomUUID();
  await db.insert(users).values({ id, name: "Test User", email: `${id}@example.com` });
  return id;
}
