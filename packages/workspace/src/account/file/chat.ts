import {
  DESCRIPTORS,
  DRAFT_KINDS,
  habitsSchema,
  lengthLimitSchema,
  styleOverridesSchema,
  writingStyleSummarySchema,
} from "@sincerely/core";
import { z } from "zod";
import type { StoredToolResult } from "../../applications/tool-results";
import { preferenceChangeSchema } from "../../profile/preferences";
import { contact, count, id, lines, listOf, moment, storedText } from "./values";

// Parts are stored as the AI SDK made them, with its own notes. So here unknown fields are dropped, not refused.

const MAX_MESSAGES = 100_000;
const MAX_PARTS = 1_000;

const draftKind = z.enum(DRAFT_KINDS);
const topic = z.enum(["role", "company", "why", "story", "who", "when", "discussed", "question", "reply"]);
const asks = z.object({
  topic,
  kind: draftKind.optional(),
  question: storedText.optional(),
  limit: lengthLimitSchema.optional(),
  fact: storedText.optional(),
  contact: contact.optional(),
  request: storedText.optional(),
});
const name = storedText.nullable();
const job = z.object({ applicationId: id, company: name, role: name, recipient: name });
const draft = z.object({ draftId: id, draftKind, notices: lines });
const written = draft.extend({
  version: count,
  writer: storedText,
  errors: count,
  warnings: count,
  styleGuidance: storedText.optional(),
  asks: asks.optional(),
});

type Success<Kind> = Extract<StoredToolResult, { kind: Kind; ok: true }>;
type Fields<Result> = Result extends unknown ? Omit<Result, "kind" | "ok"> : never;

/** A new result does not compile until it is here. */
const RESULTS: { [Kind in StoredToolResult["kind"]]: z.ZodType<Fields<Success<Kind>>> } = {
  saveJob: job.extend({ existing: z.boolean(), baitLines: count, asks: asks.optional() }),
  correctJob: job,
  saveFact: z.object({ text: storedText, saved: z.boolean() }),
  savePreferences: z.object({ change: preferenceChangeSchema, saved: z.boolean() }),
  generateCoverLetter: written,
  generateOutreach: z.union([written, z.object({ asks })]),
  generateMessage: z.union([written, z.object({ asks })]),
  reviseDraft: draft.extend({ patches: count }),
  saveAnswer: z.object({
    topic,
    text: storedText,
    letter: z.enum(["rewritten", "proposed", "unchanged", "none"]).optional(),
    draftId: id.nullable().optional(),
    asks: asks.optional(),
  }),
  updateWritingStyle: z.object({
    counted: z.boolean(),
    moved: lines,
    canUndo: z.boolean(),
    pastedWords: count,
    draftId: id.optional(),
    descriptors: writingStyleSummarySchema.nullable(),
    learned: writingStyleSummarySchema.nullable(),
    overrides: styleOverridesSchema,
    unknown: listOf(z.enum(DESCRIPTORS), DESCRIPTORS.length),
    habits: habitsSchema,
    learning: z.boolean(),
    sampleCount: count,
    confidence: z.number().min(0).max(1),
  }),
};

const key = z.string().regex(/^\w{1,40}$/);
const plain = z.union([storedText, z.number(), z.boolean(), z.null()]);
const toolInput = z.record(key, z.union([plain, listOf(plain, MAX_PARTS), z.record(key, plain)]));

function toolPart([kind, fields]: [string, z.ZodType<object>]) {
  const failure = z.object({
    kind: z.literal(kind),
    ok: z.literal(false),
    error: storedText,
    code: id.optional(),
    asks: asks.optional(),
  });
  return z.object({
    type: z.literal(`tool-${kind}`),
    toolCallId: storedText,
    state: z.literal("output-available"),
    input: toolInput,
    output: z.union([failure, z.object({ kind: z.literal(kind), ok: z.literal(true) }).and(fields)]),
  });
}

const textPart = z.object({ type: z.literal("text"), text: storedText });
const replyPart = z.discriminatedUnion("type", [
  textPart,
  z.object({ type: z.literal("step-start") }),
  ...Object.entries(RESULTS).map(toolPart),
]);

const message = z.discriminatedUnion("role", [
  z.strictObject({ id, role: z.literal("user"), parts: listOf(textPart, MAX_PARTS), createdAt: moment }),
  z.strictObject({ id, role: z.literal("assistant"), parts: listOf(replyPart, MAX_PARTS), createdAt: moment }),
]);

export const chatSchema = listOf(message, MAX_MESSAGES);
