import { setTimeout as sleep } from "node:timers/promises";

const MAX_RETRIES = 2;
const FIRST_WAIT_MS = 1_000;
// Nobody watches a spinner for longer. Past this the user is told how long to wait.
const MAX_WAIT_MS = 30_000;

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

const DROPPED = new Set<unknown>(["ECONNRESET", "EPIPE", "UND_ERR_SOCKET"]);

/** A local server closes an idle connection within seconds, and a request may be sent down it just then. */
const isDroppedConnection = (error: unknown): boolean =>
  error instanceof Error && error.cause instanceof Error && "code" in error.cause && DROPPED.has(error.cause.code);

/** In place of the SDK's own retries, which come back early from a long `Retry-After` and also retry a spent quota. */
export const withRetries =
  (send: typeof fetch): typeof fetch =>
  async (input, init) => {
    for (let retries = 0; ; retries++) {
      const response = await send(input, init).catch((error: unknown) => {
        if (isDroppedConnection(error)) return send(input, init);
        throw error;
      });
      const wait = retryAfterMs(response.headers) ?? FIRST_WAIT_MS * 2 ** retries;
      const mayPass = response.status === 429 || response.status >= 500;
      if (!mayPass || retries === MAX_RETRIES || wait > MAX_WAIT_MS) return response;
      if (SPENT_QUOTA.test(await response.clone().text())) return response;
      await sleep(wait, undefined, { signal: init?.signal ?? undefined });
    }
  };
