import { jobNameSchema } from "@sincerely/ai";
import {
  APPLICATION_STATUSES,
  lengthLimitSchema,
  MAX_DRAFT_CHARACTERS,
  MAX_PASTE_CHARACTERS,
  NUDGE_IDS,
  normalizeText,
  ORIGINS,
  overrideChangesSchema,
  resumeSchema,
  textSchema,
} from "@sincerely/core";
import { EXPORT_FORMATS, PAPERS } from "@sincerely/documents";
import { MAX_BLOCK_CHARACTERS } from "@sincerely/proofread";
import { coversText } from "@sincerely/prose";
import {
  answerSchema,
  MAX_WORDING_CHARACTERS,
  MAX_WORDINGS,
  noteTextSchema,
  storyTextSchema,
} from "@sincerely/workspace";
import { z } from "zod";

const idSchema = z.string().regex(/^[\w-]{1,64}$/, "This is not an id.");
const MAX_SUBJECT_CHARACTERS = 1_000;

export const applicationListQuerySchema = z.object({
  offset: z.coerce.number().int().min(0).max(1e6).default(0),
  search: z.string().max(200).overwrite(normalizeText).optional(),
  status: z.enum(APPLICATION_STATUSES).optional(),
});

// PostgreSQL has no year 0.
const daySchema = z.iso.date("Give the date as 2027-01-29.").regex(/^[12]/, "That year is out of range.");

export const applicationPatchSchema = z
  .strictObject({
    company: jobNameSchema.nullable(),
    role: jobNameSchema.nullable(),
    recipient: jobNameSchema.nullable(),
    resumeId: idSchema,
    status: z.enum(APPLICATION_STATUSES),
    deadline: daySchema.nullable(),
    sentOn: daySchema.nullable(),
    answers: z
      .strictObject({
        why: answerSchema,
        who: answerSchema,
        when: answerSchema,
        discussed: answerSchema,
        gap: answerSchema,
        story: answerSchema,
      })
      .partial(),
  })
  .partial();

export const chatQuerySchema = z.object({ applicationId: idSchema.nullable().default(null) });

export const undoSchema = z
  .strictObject({
    approval: z.strictObject({ draftId: idSchema, taught: z.boolean() }).optional(),
    lessonId: idSchema.optional(),
  })
  .refine(({ approval, lessonId }) => !(approval && lessonId), 'Send "approval" or "lessonId", not both.');

export const stopQuerySchema = z.object({ messageId: idSchema });

export const chatRequestSchema = z.strictObject({
  writer: z.literal("built-in").optional(),
  applicationId: idSchema.nullable(),
  draftId: idSchema.nullable(),
  id: idSchema,
  text: textSchema(MAX_PASTE_CHARACTERS),
  confirmedAs: z.enum(["job-post", "message"]).optional(),
});

export const draftSaveSchema = z
  .strictObject({
    baseRevision: z.int().min(1),
    cause: z.enum(["edited", "restored"]),
    text: z.string().max(MAX_DRAFT_CHARACTERS, "A draft can have 50,000 characters. Shorten it to save it."),
    subject: z.string().max(MAX_SUBJECT_CHARACTERS).nullable(),
    origins: z.array(z.strictObject({ start: z.int(), end: z.int(), origin: z.enum(ORIGINS) })),
  })
  .refine(({ origins, text }) => coversText(origins, text), "The origins must cover the text, in order.");

export const draftPatchSchema = z.strictObject({ limit: lengthLimitSchema.nullable() });
export const draftSourceSchema = z.union([
  z.strictObject({ fromDraftId: idSchema }),
  z.strictObject({ text: textSchema(MAX_DRAFT_CHARACTERS) }),
]);

export const reviseSchema = z
  .strictObject({
    ask: textSchema(1_000),
    writer: z.literal("built-in"),
    selection: z.strictObject({ start: z.int().min(0), end: z.int().min(0) }),
  })
  .partial();

const draftWordsSchema = z.string().min(1).max(MAX_DRAFT_CHARACTERS);
export const pointedProblemSchema = z.strictObject({
  start: z.int().min(0),
  end: z.int().min(0),
  quote: draftWordsSchema,
});
/** A vouch as a draft's view lists it. */
export const vouchSchema = z.object({ claim: draftWordsSchema, words: draftWordsSchema });

const patchIdsSchema = z.array(idSchema).max(1_000).default([]);
export const patchDecisionsSchema = z.strictObject({ accept: patchIdsSchema, reject: patchIdsSchema });

const resumeLabelSchema = textSchema(80);
export const resumeImportQuerySchema = z.object({ label: resumeLabelSchema, replace: idSchema }).partial();
export const resumePatchSchema = z.strictObject({ label: resumeLabelSchema, content: resumeSchema }).partial();

export const accountDeletionSchema = z.strictObject({ password: z.string().max(1_000) });

export const noteSchema = z.strictObject({ text: noteTextSchema });
export const notePatchSchema = z.strictObject({ text: storyTextSchema });

export const writingStylePatchSchema = z
  .strictObject({ nudge: z.enum(NUDGE_IDS), overrides: overrideChangesSchema, learning: z.boolean() })
  .partial();

export const approvalSchema = z.strictObject({ learnFromPasted: z.boolean(), keepWording: z.boolean() }).partial();
export const keptOffersSchema = z.strictObject({ ids: z.array(idSchema).max(MAX_WORDINGS) });
export const wordingPatchSchema = z
  .strictObject({ text: textSchema(MAX_WORDING_CHARACTERS), always: z.boolean() })
  .partial();

export const exportQuerySchema = z.object({
  format: z.enum(EXPORT_FORMATS).default("pdf"),
  paper: z.enum(PAPERS).default("a4"),
});

// Accepted suggestions can grow a block past its usual size.
export const proofreadSchema = z.strictObject({
  kind: z.enum(["analyse", "verify"]),
  block: z
    .string()
    .min(1)
    .max(2 * MAX_BLOCK_CHARACTERS)
    .regex(/^[^\n]*$/, "Send one block."),
});
