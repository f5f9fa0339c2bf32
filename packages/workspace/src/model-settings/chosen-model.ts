import type { Config, ModelConfig } from "@sincerely/config";
import { type Database, getModelSettings, isOwner } from "@sincerely/db";
import { decryptKey } from "./key-cipher";

export type Install = { db: Database; secret: string; config: Pick<Config, "model"> };

export type SavedModelView = Omit<ModelConfig, "apiKey"> & { key: "none" | "saved" | "unreadable" };

export type ModelSettingsView = {
  /** Null for the built-in writer. */
  writer: { id: string; origin: string } | null;
  lockedBy: "environment" | "owner" | null;
  /** What the form starts from. Null when it is locked. */
  saved: SavedModelView | null;
};

export async function readSavedModel({ db, secret }: Install): Promise<(ModelConfig & SavedModelView) | null> {
  const settings = await getModelSettings(db);
  if (!settings) return null;
  const { modelId: id, baseUrl, encryptedKey, contextTokens } = settings;
  if (!encryptedKey) return { id, baseUrl, contextTokens, apiKey: null, key: "none" };
  const apiKey = decryptKey(encryptedKey, secret, baseUrl);
  return { id, baseUrl, contextTokens, apiKey, key: apiKey ? "saved" : "unreadable" };
}

/** The environment's model, else the saved one, else null. A key that is lost never swaps the writer. */
export const chosenModel = async (install: Install): Promise<ModelConfig | null> =>
  install.config.model ?? readSavedModel(install);

export async function viewModelSettings(install: Install, userId: string): Promise<ModelSettingsView> {
  const saved = await readSavedModel(install);
  const model = install.config.model ?? saved;
  const writer = model && { id: model.id, origin: new URL(model.baseUrl).origin };
  if (!(await isOwner(install.db, userId))) return { writer, lockedBy: "owner", saved: null };
  if (install.config.model) return { writer, lockedBy: "environment", saved: null };
  return {
    writer,
    lockedBy: null,
    saved: saved && { id: saved.id, baseUrl: saved.baseUrl, contextTokens: saved.contextTokens, key: saved.key },
  };
}
