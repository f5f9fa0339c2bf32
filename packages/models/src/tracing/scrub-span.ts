import type { ReadableSpan } from "@opentelemetry/sdk-trace-base";

const NOTES = ["writer", "kind", "ready", "stats", "promptVersion"] as const;

/** What may be said of a piece of work. Numbers, codes and the writer's name only. */
export type Notes = { [Name in (typeof NOTES)[number]]?: string | number | boolean };

export const noteKey = (name: string) => `langfuse.observation.metadata.${name}`;
export const FAILURE_CODE = "langfuse.observation.status_message";

/** Each is set by our code, the SDK or the owner. Ids and names that a model's server sends back are left out. */
const ALLOWED_ATTRIBUTES = new Set([
  ...NOTES.map(noteKey),
  FAILURE_CODE,
  "langfuse.environment",
  "langfuse.release",
  "langfuse.internal.is_app_root",
  "operation.name",
  "ai.operationId",
  "ai.model.id",
  "ai.model.provider",
  "ai.response.finishReason",
  // Only a tool that exists is run, and only a run has a span.
  "ai.toolCall.name",
  "gen_ai.system",
  "gen_ai.request.model",
]);

/** Tokens and timings, which pass only as numbers. */
const ALLOWED_MEASURES = ["ai.usage.", "gen_ai.usage.", "ai.response.msTo", "gen_ai.request.max_tokens"];

const isAllowed = ([key, value]: [string, unknown]) =>
  ALLOWED_ATTRIBUTES.has(key) || (typeof value === "number" && ALLOWED_MEASURES.some((start) => key.startsWith(start)));

/** Even with recording off, the SDK puts an error's message in the status and its stack in an event. Both quote input. */
export const scrubSpan = (span: ReadableSpan): ReadableSpan => ({
  attributes: Object.fromEntries(Object.entries(span.attributes).filter(isAllowed)),
  status: { code: span.status.code },
  events: [],
  links: [],
  name: span.name,
  kind: span.kind,
  spanContext: () => span.spanContext(),
  parentSpanContext: span.parentSpanContext,
  startTime: span.startTime,
  endTime: span.endTime,
  duration: span.duration,
  ended: span.ended,
  resource: span.resource,
  instrumentationScope: span.instrumentationScope,
  droppedAttributesCount: 0,
  droppedEventsCount: 0,
  droppedLinksCount: 0,
});
