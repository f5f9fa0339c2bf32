import { isUserError } from "@sincerely/core";
import { explainDatabaseFault } from "@sincerely/db";
import { logError } from "./log";

const STATUS_BY_CODE = new Map([
  ["unauthorized", 401],
  ["not-found", 404],
  ["conflict", 409],
  ["too-large", 413],
  ["rate-limited", 429],
  ["database-unreachable", 503],
  ["disk-full", 507],
]);

function statusOf(code: string): number {
  if (code.startsWith("forbidden-")) return 403;
  if (code.startsWith("model-")) return 502;
  return STATUS_BY_CODE.get(code) ?? 400;
}

/** @public */
export const apiError = (code: string, message: string, status = statusOf(code)): Response =>
  Response.json({ error: { code, message } }, { status });

export const apiBadRequest = (message: string): Response => apiError("bad-request", message);

/** A `UserError` or a database fault speaks for itself. Anything else is logged, and its message stays on the server. */
export function errorResponse(error: unknown): Response {
  const fault = explainDatabaseFault(error);
  if (fault) {
    logError(fault.code, fault);
    return apiError(fault.code, fault.message);
  }
  if (!isUserError(error)) {
    logError("request-failed", error);
    return apiError("internal", "Something went wrong on the server. Try again; if it persists, see its log.", 500);
  }
  const response = apiError(error.code, error.message);
  if ("retryAfterSeconds" in error) response.headers.set("retry-after", String(error.retryAfterSeconds));
  return response;
}
