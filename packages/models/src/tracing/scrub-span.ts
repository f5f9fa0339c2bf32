import type { ReadableSpan } from "@opentelemetry/sdk-trace-base";
import { ALLOWED_ATTRIBUTES, ALLOWED_MEASURES } from "./allowed-attributes";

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
