import { INTENT_KINDS, SLOTS } from "@sincerely/core";
import { z } from "zod";
import { questionSchema, TOOL_RESULTS } from "../../applications/tool-results";
import { id, listOf, moment, storedText } from "../../stored/values";

// Parts are stored as the AI SDK made them, with its own notes. So here unknown fields are dropped, not refused.

const MAX_MESSAGES = 100_000;
const MAX_PARTS = 1_000;

const key = z.string().regex(/^\w{1,40}$/);
const plain = z.union([storedText, z.number(), z.boolean(), z.null()]);
const toolInput = z.record(key, z.union([plain, listOf(plain, MAX_PARTS), z.record(key, plain)]));

function toolPart([kind, fields]: [string, z.ZodType<object>]) {
  const failure = z.object({
    kind: z.literal(kind),
    ok: z.literal(false),
    error: storedText,
    code: id.optional(),
    asks: questionSchema.optional(),
  });
  return z.object({
    type: z.literal(`tool-${kind}`),
    toolCallId: storedText,
    state: z.literal("output-available"),
    input: toolInput,
    output: z.union([failure, z.object({ kind: z.literal(kind), ok: z.literal(true) }).and(fields)]),
  });
}

const intent = z.object({
  kind: z.enum(INTENT_KINDS),
  text: storedText,
  slots: z.partialRecord(z.enum(SLOTS), listOf(storedText, MAX_PARTS)),
  lasting: z.boolean().optional(),
});

const textPart = z.object({ type: z.literal("text"), text: storedText });
const replyPart = z.discriminatedUnion("type", [
  textPart,
  z.object({ type: z.literal("step-start") }),
  z.object({ type: z.literal("data-choices"), data: listOf(z.object({ label: storedText, intent }), MAX_PARTS) }),
  z.object({ type: z.literal("data-unfinished"), data: z.literal(true) }),
  ...Object.entries(TOOL_RESULTS).map(toolPart),
]);

const message = z.discriminatedUnion("role", [
  z.strictObject({ id, role: z.literal("user"), parts: listOf(textPart, MAX_PARTS), createdAt: moment }),
  z.strictObject({ id, role: z.literal("assistant"), parts: listOf(replyPart, MAX_PARTS), createdAt: moment }),
]);

export const chatSchema = listOf(message, MAX_MESSAGES);
