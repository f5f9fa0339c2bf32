import type { Database } from "../database";
import { modelSettings } from "../schema/model-settings";

export type ModelSettings = Omit<typeof modelSettings.$inferSelect, "singleton" | "updatedAt">;

export async function getModelSettings(db: Database): Promise<ModelSettings | null> {
  const [row] = await db.select().from(modelSettings);
  return row ?? null;
}

export async function saveModelSettings(db: Database, settings: ModelSettings): Promise<void> {
  await db
    .insert(modelSettings)
    .values(settings)
    .onConflictDoUpdate({ target: modelSettings.singleton, set: settings });
}

export async function deleteModelSettings(db: Database): Promise<void> {
  await db.delete(modelSettings);
}
