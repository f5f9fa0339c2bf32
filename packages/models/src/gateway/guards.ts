import { setTimeout as sleep } from "node:timers/promises";
import { modelFailure, retryAfterMs, SPENT_QUOTA } from "./failure";

const MAX_RETRIES = 2;
const FIRST_WAIT_MS = 1_000;
// Nobody watches a spinner for longer. Past this the user is told how long to wait.
const MAX_WAIT_MS = 30_000;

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

/** A fetch that gives up when nothing arrives for `silenceMs`, however long the whole reply takes. */
export const fetchUntilSilent =
  (silenceMs: number): typeof fetch =>
  async (input, init) => {
    const silence = new AbortController();
    const timer = setTimeout(() => silence.abort(modelFailure("silent")), silenceMs).unref();
    const signal = init?.signal ? AbortSignal.any([init.signal, silence.signal]) : silence.signal;
    try {
      // No redirects: the text goes to the address that the owner chose and to no other.
      const response = await fetch(input, { ...init, signal, redirect: "manual" });
      timer.refresh();
      const watched = new TransformStream<Uint8Array, Uint8Array>({
        transform(chunk, controller) {
          timer.refresh();
          controller.enqueue(chunk);
        },
        flush: () => clearTimeout(timer),
      });
      return new Response(response.body?.pipeThrough(watched), response);
    } catch (error) {
      clearTimeout(timer);
      throw error;
    }
  };

// About a sentence. No letter says that much three times over, and a model that has will go on to its token limit.
const REPEATED_CHARACTERS = 80;
const TIMES = 3;
// Holds three turns of a loop that is a long paragraph, and keeps the cost of each streamed word constant.
const WINDOW = 2_400;

/** Whether a reply that is still streaming has fallen into a loop. */
export function isRepeating(reply: string): boolean {
  const recent = reply.slice(-WINDOW);
  return recent.split(recent.slice(-REPEATED_CHARACTERS)).length > TIMES;
}
