import { type Config, MIN_CONTEXT_TOKENS, type ModelConfig } from "@sincerely/config";
import { type Database, getModelSettings, isOwner } from "@sincerely/db";
import { z } from "zod";
import { decryptKey } from "./key-cipher";

// Above any model's, and within a database integer.
const MAX_CONTEXT_TOKENS = 100_000_000;
const CONTEXT_RULE = `Give the context size as a whole number of tokens, at least ${MIN_CONTEXT_TOKENS}.`;

export const serverChoiceSchema = z.object({
  baseUrl: z
    .url({
      protocol: /^https?$/,
      error: "Give an http or https address, such as http://localhost:11434/v1.",
      abort: true,
    })
    .max(500)
    .transform((address) => new URL(address))
    .refine(
      (url) => !(url.username || url.password || url.search || url.hash),
      "Leave any password or query out of the address. A key has a field of its own.",
    )
    .transform((url) => url.origin + url.pathname.replace(/\/+$/, "")),
  /** Absent for the saved key, if that was saved for this address. Null for no key. */
  apiKey: z
    .string()
    .trim()
    .regex(/^[ -~]{1,4000}$/, "That does not look like an API key. Paste it again.")
    .nullish(),
});

export const modelChoiceSchema = serverChoiceSchema.extend({
  id: z.string().trim().min(1, "Name the model.").max(200),
  contextTokens: z.int(CONTEXT_RULE).min(MIN_CONTEXT_TOKENS, CONTEXT_RULE).max(MAX_CONTEXT_TOKENS).nullish(),
});

export type ServerChoice = z.output<typeof serverChoiceSchema>;
export type ModelChoice = z.output<typeof modelChoiceSchema>;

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
