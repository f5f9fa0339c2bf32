import { isUserError, UserError } from "@sincerely/prose";
import { APICallError, RetryError } from "ai";

const MESSAGES = {
  key: "The model's server refused the API key. Check the key and try again.",
  unknown: "The server does not know this model. Check the model's name and the server's address.",
  quota: "The model account has no credit left. Add credit with its provider and try again.",
  busy: "The model's server is getting too many requests. Wait a moment and try again.",
  server: "The model's server had an error of its own. Try again in a moment.",
  rejected: "The model's server rejected the request. Check that it is an OpenAI-compatible chat model.",
  unreachable: "The model's server could not be reached. Check that it is running and that its address is right.",
  silent: "The model stopped answering. Try again, or use a smaller model.",
  cut: "The connection to the model broke before its reply was complete. Try again.",
  "token-limit": "The model's reply was cut off at its token limit. Try again, or give the model a larger context.",
  empty: "The model sent an empty reply. Try again.",
  refusal: "The model declined to write this. Try again, or reword the request.",
} as const;

export const modelFailure = (cause: keyof typeof MESSAGES) => new UserError(`model-${cause}`, MESSAGES[cause]);

/** A provider's error carries the request body, so none of it is passed on, not even as a cause. */
export function explainFailure(thrown: unknown): UserError {
  const error = RetryError.isInstance(thrown) ? thrown.lastError : thrown;
  if (isUserError(error)) return error;
  if (!APICallError.isInstance(error)) return modelFailure("cut");
  if (isUserError(error.cause)) return error.cause;

  const { statusCode: status, responseBody = "" } = error;
  if (status === undefined) return modelFailure("unreachable");
  if (status === 402 || responseBody.includes("insufficient_quota")) return modelFailure("quota");
  if (status === 404 || responseBody.includes("model_not_found")) return modelFailure("unknown");
  if (status === 401 || status === 403) return modelFailure("key");
  if (status === 429) return modelFailure("busy");
  if (status >= 500) return modelFailure("server");
  return modelFailure(status === 200 ? "cut" : "rejected");
}
