import type { ModelConfig } from "@sincerely/config";
import { z } from "zod";
import { failureOfResponse, modelFailure } from "./failure";
import { fetchUntilSilent } from "./guards";

const listSchema = z.object({ data: z.array(z.object({ id: z.string().max(200) })).nullable() });
const TIMEOUT_MS = 10_000;
const MAX_MODELS = 1_000;

/** The ids of the models that a server offers. It is sent the key and no text. */
export async function listModels({ baseUrl, apiKey }: Pick<ModelConfig, "baseUrl" | "apiKey">): Promise<string[]> {
  const init = {
    headers: apiKey ? { authorization: `Bearer ${apiKey}` } : undefined,
    signal: AbortSignal.timeout(TIMEOUT_MS),
  };
  const { response, body } = await fetchUntilSilent(TIMEOUT_MS)(`${baseUrl.replace(/\/+$/, "")}/models`, init)
    .then(async (response) => ({ response, body: await response.text() }))
    .catch(() => Promise.reject(modelFailure("unreachable")));
  if (!response.ok && response.status !== 404) throw failureOfResponse(response.status, body, response.headers);
  try {
    return (listSchema.parse(JSON.parse(body)).data ?? [])
      .map(({ id }) => id)
      .slice(0, MAX_MODELS)
      .sort();
  } catch {
    throw modelFailure("address");
  }
}
