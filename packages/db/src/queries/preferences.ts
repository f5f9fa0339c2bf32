import { eq, getTableColumns } from "drizzle-orm";
import type { Database } from "../database";
import { preferences } from "../schema/preferences";
import { onlyRow } from "./owner";

export type Preferences = Omit<typeof preferences.$inferSelect, "userId" | "updatedAt">;

const DEFAULTS: Preferences = {
  neverUse: [],
  letterWords: null,
  dialect: null,
  dictionary: [],
  modelProofreads: false,
  keepWording: false,
};
const { userId: _userId, updatedAt: _updatedAt, ...fields } = getTableColumns(preferences);

export async function findPreferences(db: Database, userId: string): Promise<Preferences> {
  const [row] = await db.select(fields).from(preferences).where(eq(preferences.userId, userId));
  return row ?? DEFAULTS;
}

export async function updatePreferences(
  db: Database,
  userId: string,
  change: Partial<Preferences>,
): Promise<Preferences> {
  const rows = await db
    .insert(preferences)
    .values({ ...change, userId })
    .onConflictDoUpdate({ target: preferences.userId, set: { ...change, updatedAt: new Date() } })
    .returning(fields);
  return onlyRow(rows);
}
