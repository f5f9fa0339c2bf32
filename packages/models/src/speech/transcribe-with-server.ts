import type { ModelConfig } from "@sincerely/config";
import { UserError } from "@sincerely/core";
import { z } from "zod";
import { failureOfResponse, modelFailure } from "../gateway/failure";
import { fetchUntilSilent } from "../gateway/guards";

const SILENCE_MS = 60_000;
const replySchema = z.object({ text: z.string().max(10_000) });

/** Asks an OpenAI-compatible server. Only the fields that every such server knows are sent, and no text. */
export async function transcribeWithServer(
  { id, baseUrl, apiKey }: ModelConfig,
  wav: Uint8Array<ArrayBuffer>,
  signal: AbortSignal,
): Promise<string> {
  const form = new FormData();
  form.set("model", id);
  form.set("file", new Blob([wav], { type: "audio/wav" }), "speech.wav");
  const headers = apiKey ? { authorization: `Bearer ${apiKey}` } : undefined;
  const url = `${baseUrl.replace(/\/+$/, "")}/audio/transcriptions`;
  const { response, body } = await fetchUntilSilent(SILENCE_MS)(url, { method: "POST", body: form, headers, signal })
    .then(async (response) => ({ response, body: await response.text() }))
    .catch(() => Promise.reject(ofSpeechServer(modelFailure("unreachable"))));
  if (!response.ok) throw ofSpeechServer(failureOfResponse(response.status, body, response.headers));
  try {
    return replySchema.parse(JSON.parse(body)).text;
  } catch {
    throw ofSpeechServer(modelFailure("address"));
  }
}

const ofSpeechServer = ({ code, message }: UserError) =>
  new UserError(code, message.replace("model's server", "speech server").replace("chat model", "speech model"));
