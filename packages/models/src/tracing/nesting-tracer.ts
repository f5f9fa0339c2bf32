import { AsyncLocalStorage } from "node:async_hooks";
import { type Context, ROOT_CONTEXT, type Span, type SpanOptions, type Tracer, trace } from "@opentelemetry/api";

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
