import {
  DESCRIPTORS,
  DRAFT_KINDS,
  type DraftKind,
  habitsSchema,
  lengthLimitSchema,
  styleOverridesSchema,
  type WritingStyleView,
  writingStyleSummarySchema,
} from "@sincerely/core";
import { z } from "zod";
import { preferenceChangeSchema } from "../profile/preferences";
import { contact, count, id, lines, listOf, storedText } from "../stored/values";

// The types follow from the schemas, so a data file can hold whatever a tool answers.

const draftKind = z.enum(DRAFT_KINDS);
const topic = z.enum(["role", "company", "why", "story", "who", "when", "discussed", "question", "reply"]);

export const questionSchema = z.object({
  topic,
  /** For a story: the text of the fact that is asked about. */
  fact: storedText.optional(),
  /** For a role or a company: what the post suggests. */
  candidates: lines.optional(),
  /** For a role or a company: words of the user's that may be no name, and so were not stored. */
  offer: storedText.optional(),
  /** With those that follow: the draft to write once it is answered. */
  kind: draftKind.optional(),
  question: storedText.optional(),
  limit: lengthLimitSchema.optional(),
  /** What is known so far, for a draft that does not go by the application's answers. */
  contact: contact.optional(),
  request: storedText.optional(),
});

/** What the assistant has asked. The user's next message may be the bare answer. */
export type Question = z.output<typeof questionSchema>;

const MAX_OFFERED_FACTS = 1_000;

const asks = questionSchema.optional();
const name = storedText.nullable();
const job = z.object({ applicationId: id, company: name, role: name, recipient: name });
const draft = z.object({ draftId: id, draftKind, notices: lines });
const written = draft.extend({
  version: count,
  writer: storedText,
  errors: count,
  warnings: count,
  styleGuidance: storedText.optional(),
  asks,
});
/** A question instead of a draft, when one must be answered first. */
const writtenOrAsked = z.union([written, z.object({ asks: questionSchema })]);
/** One that is on offer. Its text stays out of the chat, which a model reads: it may answer another question. */
const savedAnswer = z.object({ id, question: storedText, doubt: storedText }).optional();
const letterOutcome = z.object({
  letter: z.enum(["rewritten", "proposed", "unchanged", "none"]),
  draftId: id.nullable(),
});

const learned = z.object({
  /** False when this text was counted before, or showed nothing to learn. */
  counted: z.boolean(),
  /** What changed, in plain words: "Shorter sentences", "No dashes". */
  moved: lines,
  /** Why a restyle that was accepted into the draft will not show in the next letter. */
  notices: lines.optional(),
  canUndo: z.boolean(),
  /** Pasted words that were not learned from. Above 0, ask whether they are the user's own. */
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
}) satisfies z.ZodType<WritingStyleView>;

/** What each tool answers with when it succeeds. */
export const TOOL_RESULTS = {
  saveJob: job.extend({
    /** The user had already saved this post, and this is that application. */
    existing: z.boolean(),
    /** How many of its lines were aimed at automated writers. The lines themselves stay out of the chat. */
    baitLines: count,
    asks,
  }),
  correctJob: job.extend({ asks }),
  /** `saved` is false for what a model only proposed. The user's click then saves it. */
  saveFact: z.object({ text: storedText, saved: z.boolean() }),
  /** `notices` say why a nudge will not show in the next letter. */
  savePreferences: z.object({ change: preferenceChangeSchema, saved: z.boolean(), notices: lines.optional() }),
  generateCoverLetter: written,
  generateOutreach: writtenOrAsked,
  generateMessage: z.union([written.extend({ savedAnswer }), z.object({ asks: questionSchema, savedAnswer })]),
  /** `patches` is how many changes it put on offer on the canvas, and `notices` say what it did not do. */
  reviseDraft: draft.extend({
    patches: count,
    /** A model's own word on the edit. */
    note: storedText.optional(),
    /** To keep on the user's click. With `replaces`, it takes that fact's place. */
    facts: listOf(z.object({ text: storedText, replaces: storedText.optional() }), MAX_OFFERED_FACTS).optional(),
  }),
  /**
   * `text` is empty when the user passed on the question. After a motive or a story, the result also says what became of
   * the cover letter, and may ask the next question.
   */
  saveAnswer: z.object({ topic, text: storedText, ...letterOutcome.partial().shape, asks }),
  updateWritingStyle: learned,
};

export type ToolFailure<Kind extends string> = { kind: Kind; ok: false; error: string; code: string };
export type ToolResult<Kind extends string, Success> = ({ kind: Kind; ok: true } & Success) | ToolFailure<Kind>;

type ToolName = keyof typeof TOOL_RESULTS;
type ResultOf<Kind extends ToolName> = ToolResult<Kind, z.output<(typeof TOOL_RESULTS)[Kind]>>;

export type SaveJobResult = ResultOf<"saveJob">;
export type CorrectJobResult = ResultOf<"correctJob">;
export type SaveFactResult = ResultOf<"saveFact">;
export type SavePreferencesResult = ResultOf<"savePreferences">;
export type GenerateCoverLetterResult = ResultOf<"generateCoverLetter">;
export type GenerateOutreachResult = ResultOf<"generateOutreach">;
export type GenerateMessageResult = ResultOf<"generateMessage">;
export type ReviseDraftResult = ResultOf<"reviseDraft">;
export type SaveAnswerResult = ResultOf<"saveAnswer"> & { asks?: Question };

/** What an approval answers with, from the button and from the chat alike. It holds none of the approved text. */
export type UpdateWritingStyleResult =
  | ({ kind: "updateWritingStyle"; ok: true } & z.output<typeof learned>)
  | { kind: "updateWritingStyle"; ok: false; error: string };

/** What a stored reply can hold. */
export type StoredToolResult = { [Kind in ToolName]: ResultOf<Kind> }[ToolName] | UpdateWritingStyleResult;

/** A draft travels through the chat as its id. Its text is in no message. */
export type DraftOutcome = z.output<typeof written>;

export type OfferedAnswer = NonNullable<z.output<typeof savedAnswer>>;

/** What became of the cover letter. `none`: there is none yet. */
export type LetterOutcome = z.output<typeof letterOutcome>;

/** Streamed while a writer works, and never stored: the whole text so far. */
export type DraftProgress = { kind: DraftKind; writer: string; text: string };
