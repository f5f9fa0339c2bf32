import { AsyncLocalStorage } from "node:async_hooks";
import { type Context, ROOT_CONTEXT, type Span, type SpanOptions, type Tracer, trace } from "@opentelemetry/api";
import type { Notes } from "./scrub-span";

/** Nests spans without OpenTelemetry's globals. With those set, Next and better-auth would trace requests and users too. */
export function nestingTracer(base: Tracer): Tracer {
  const active = new AsyncLocalStorage<Context>();
  const startSpan = (name: string, options?: SpanOptions) =>
    base.startSpan(name, options, active.getStore() ?? ROOT_CONTEXT);

  return {
    startSpan,
    startActiveSpan(name: string, ...rest: unknown[]) {
      const work = rest.pop() as (span: Span) => never;
      const span = startSpan(name, rest[0] as SpanOptions | undefined);
      return active.run(trace.setSpan(ROOT_CONTEXT, span), work, span);
    },
  };
}

/** The version is Langfuse's. The built-in prompt has none. */
export type Prompt = { text: string; version?: number };

export type Observer = {
  tracer: Tracer;
  trace<Result>(name: Work, work: () => Promise<Result>, describe?: (result: Result) => Notes): Promise<Result>;
  prompt(): Prompt | null;
};

type Work = "chat" | "draft" | "revise";

// The server starts tracing and the routes are traced, but they are bundled apart and share only the global object.
const shared = globalThis as { sincerelyObserver?: Observer };

export function setObserver(observer: Observer | undefined): void {
  shared.sincerelyObserver = observer;
}

/** Runs `work`, in a span if tracing is on. Model calls made within it become its steps. */
export const traced: Observer["trace"] = (name, work, describe) =>
  shared.sincerelyObserver?.trace(name, work, describe) ?? work();

export function telemetrySettings() {
  const tracer = shared.sincerelyObserver?.tracer;
  return { isEnabled: tracer !== undefined, tracer, recordInputs: false, recordOutputs: false };
}

/** Never waits for Langfuse: a newer version is fetched in the background, for a later call. */
export const publishedPrompt = (): Prompt | null => shared.sincerelyObserver?.prompt() ?? null;
