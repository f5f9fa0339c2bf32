import { isUserError, UserError } from "@sincerely/core";
import { deleteModelSettings, saveModelSettings } from "@sincerely/db";
import { connectModel, forgetAbilities, listModels, streamPlainText } from "@sincerely/models";
import { type Install, type ModelChoice, readSavedModel, type ServerChoice } from "./chosen-model";
import { encryptKey } from "./key-cipher";

export type ConnectionReport = { callsTools: boolean };

// Enough to show that it writes, and quick on a slow machine.
const MAX_TEST_TOKENS = 32;

function requireUnlocked({ config }: Install): void {
  if (config.model) {
    throw new UserError("conflict", "SINCERELY_MODEL sets the model. Unset it and restart to choose one here.");
  }
}

/** The key that was typed. Failing that the saved one, but only for the very address that it was saved for. */
async function keyFor(install: Install, { baseUrl, apiKey }: ServerChoice): Promise<string | null> {
  if (apiKey !== undefined) return apiKey;
  const saved = await readSavedModel(install);
  if (saved?.baseUrl !== baseUrl) return null;
  if (saved.key === "unreadable") {
    throw new UserError("key-unreadable", "The saved API key can no longer be read. Type it again.");
  }
  return saved.apiKey;
}

/** Contacts nothing. */
export async function chooseModel(install: Install, choice: ModelChoice): Promise<void> {
  requireUnlocked(install);
  const apiKey = await keyFor(install, choice);
  await saveModelSettings(install.db, {
    modelId: choice.id,
    baseUrl: choice.baseUrl,
    encryptedKey: apiKey && encryptKey(apiKey, install.secret, choice.baseUrl),
    contextTokens: choice.contextTokens ?? null,
  });
  forgetAbilities();
}

/** Also forgets the key. */
export async function chooseBuiltInWriter(install: Install): Promise<void> {
  requireUnlocked(install);
  await deleteModelSettings(install.db);
}

export async function listServerModels(install: Install, choice: ServerChoice): Promise<string[]> {
  requireUnlocked(install);
  return listModels({ baseUrl: choice.baseUrl, apiKey: await keyFor(install, choice) });
}

/** Sends fixed phrases and no text of any user's. Throws the failure's own message. */
export async function testModel(install: Install, choice: ModelChoice, signal: AbortSignal): Promise<ConnectionReport> {
  requireUnlocked(install);
  const model = connectModel({ ...choice, apiKey: await keyFor(install, choice) });
  const call = { system: "Answer in one word.", prompt: 'Say "ready".', maxOutputTokens: MAX_TEST_TOKENS, signal };
  await streamPlainText(model, call).catch((error: unknown) => {
    // A model that reasons first runs out of so few tokens, but it did answer.
    if (!isUserError(error) || error.code !== "model-token-limit") throw error;
  });
  forgetAbilities();
  return { callsTools: (await model.callsTools?.(signal)) ?? true };
}
