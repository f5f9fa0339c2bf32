import { setTimeout as sleep } from "node:timers/promises";
import { LangfuseSpanProcessor } from "@langfuse/otel";
import { SpanStatusCode } from "@opentelemetry/api";
import { resourceFromAttributes } from "@opentelemetry/resources";
import { BasicTracerProvider, type ReadableSpan } from "@opentelemetry/sdk-trace-base";
import type { LangfuseConfig } from "@sincerely/config";
import { isUserError } from "@sincerely/core";
import { nestingTracer, type Observer } from "./observer";
import { FAILURE_CODE, noteKey, scrubSpan } from "./scrub-span";

// Someone is waiting for the process to end. Traces that take longer to send are given up.
const FLUSH_MS = 2_000;

class ScrubbingProcessor extends LangfuseSpanProcessor {
  override onEnd(span: ReadableSpan): void {
    super.onEnd(scrubSpan(span));
  }
}

/** Spans wait in a bounded queue and are sent in the background. */
export function openTraces(config: LangfuseConfig) {
  const provider = new BasicTracerProvider({
    // The default names the path of the executable, which can hold the owner's name.
    resource: resourceFromAttributes({ "service.name": "sincerely" }),
    spanProcessors: [new ScrubbingProcessor({ ...config, mediaUploadEnabled: false })],
  });
  // Langfuse knows the AI SDK's spans by this scope.
  const tracer = nestingTracer(provider.getTracer("ai"));

  const trace: Observer["trace"] = (name, work, describe) =>
    tracer.startActiveSpan(name, async (span) => {
      try {
        const result = await work();
        for (const [note, value] of Object.entries(describe?.(result) ?? {})) span.setAttribute(noteKey(note), value);
        return result;
      } catch (error) {
        span.setStatus({ code: SpanStatusCode.ERROR });
        if (isUserError(error)) span.setAttribute(FAILURE_CODE, error.code);
        throw error;
      } finally {
        span.end();
      }
    });

  async function close(): Promise<void> {
    const waiting = new AbortController();
    // Lost traces are no reason to fail the work that they describe.
    await Promise.race([provider.shutdown(), sleep(FLUSH_MS, null, { signal: waiting.signal })]).catch(() => {});
    waiting.abort();
  }

  return { tracer, trace, close };
}
