import { isUserError, UserError } from "@sincerely/core";
import { APICallError } from "ai";

const MESSAGES = {
  key: "The model's server refused the API key. Check the key and try again.",
  unknown: "The server does not know this model. Check the model's name and the server's address.",
  quota: "The model account has no credit left. Add credit with its provider and try again.",
  busy: "The model's server is getting too many requests. Wait a moment and try again.",
  loading: "The server is still loading the model. Wait until it has loaded, then try again.",
  memory: "The model does not fit in its server's memory. Use a smaller model or a smaller context.",
  region: "The model's provider does not serve your country or region. Use another provider or a local model.",
  server: "The model's server had an error of its own. Try again in a moment.",
  rejected: "The model's server rejected the request. Check that it is an OpenAI-compatible chat model.",
  context:
    "The request did not fit the model's context. Give its context size in the model's settings, or a smaller one.",
  address: "That address does not answer as an OpenAI-compatible server. It usually ends in /v1.",
  unreachable: "The model's server could not be reached. Check that it is running and that its address is right.",
  silent: "The model stopped answering. Try again, or use a smaller model.",
  cut: "The connection to the model broke before its reply was complete. Try again.",
  "token-limit": "The model's reply was cut off at its token limit. Try again, or give the model a larger context.",
  repeating: "The model kept repeating itself, so it was stopped. Try again, or use a larger model.",
  empty: "The model sent an empty reply. Try again.",
  refusal: "The model declined to write this. Try again, or reword the request.",
} as const;

export const modelFailure = (cause: keyof typeof MESSAGES) => new UserError(`model-${cause}`, MESSAGES[cause]);

const OVER_CONTEXT = /context[_ ](?:length|size|window)|exceed_context|maximum context/i;
const LOADING = /"loading model"/i;
const TOO_LARGE = /requires more system memory|insufficient system resources/i;
const WRONG_REGION = /unsupported_country|territory not supported/i;
const NO_SUCH_MODEL =
  /model_not_found|model\b[^\n]{0,100}\b(?:not found|does not exist)|(?:invalid|unknown) model|no models? loaded/i;

/** A provider's error carries the request body, so none of it is passed on, not even as a cause. */
export function explainFailure(error: unknown): UserError {
  if (isUserError(error)) return error;
  // What a server reports in mid-stream arrives as its plain JSON.
  if (!(error instanceof Error)) return failureOfResponse(500, JSON.stringify(error) ?? "", new Headers());
  if (!APICallError.isInstance(error)) return modelFailure("cut");
  if (isUserError(error.cause)) return error.cause;
  if (error.statusCode === undefined) return modelFailure("unreachable");
  return failureOfResponse(error.statusCode, error.responseBody ?? "", new Headers(error.responseHeaders));
}

export function failureOfResponse(status: number, body: string, headers: Headers): UserError {
  if (status === 402 || SPENT_QUOTA.test(body)) return modelFailure("quota");
  if (NO_SUCH_MODEL.test(body)) return modelFailure("unknown");
  if (WRONG_REGION.test(body)) return modelFailure("region");
  if (LOADING.test(body)) return modelFailure("loading");
  if (TOO_LARGE.test(body)) return modelFailure("memory");
  if (status === 401 || status === 403) return modelFailure("key");
  if (OVER_CONTEXT.test(body)) return modelFailure("context");
  if (status === 429) {
    const seconds = Math.ceil((retryAfterMs(headers) ?? 0) / 1_000);
    return seconds > 1
      ? new UserError("model-busy", MESSAGES.busy.replace("a moment", `${seconds} seconds`))
      : modelFailure("busy");
  }
  if (status >= 500) return modelFailure("server");
  if (status === 404) return modelFailure(/\bmodel\b/i.test(body) ? "unknown" : "address");
  return modelFailure(status < 300 ? "cut" : status < 400 || status === 405 ? "address" : "rejected");
}

export const SPENT_QUOTA =
  /insufficient_quota|insufficient[_ ](?:credits?|balance)|billing_hard_limit|credit_balance_exhausted/i;

/** What `Retry-After` asks for, in seconds or as a date, or the milliseconds that some servers add. */
export function retryAfterMs(headers: Headers): number | null {
  const after = headers.get("retry-after") ?? "";
  const waits = [
    Number.parseFloat(headers.get("retry-after-ms") ?? ""),
    /^[\d.]+$/.test(after) ? Number(after) * 1_000 : Date.parse(after) - Date.now(),
  ];
  const wait = waits.find(Number.isFinite);
  return wait === undefined ? null : Math.max(0, wait);
}
