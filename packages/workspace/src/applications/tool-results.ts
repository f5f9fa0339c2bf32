import type { Contact, DraftKind, LengthLimit, WritingStyleView } from "@sincerely/core";
import type { PreferenceChange } from "../profile/preferences";

export type ToolFailure<Kind extends string> = { kind: Kind; ok: false; error: string; code: string };
export type ToolResult<Kind extends string, Success> = ({ kind: Kind; ok: true } & Success) | ToolFailure<Kind>;

type JobNames = { company: string | null; role: string | null; recipient: string | null };

/** What the assistant has asked. The user's next message may be the bare answer. */
export type Question = {
  topic: "role" | "company" | "why" | "story" | "who" | "when" | "discussed" | "question" | "reply";
  /** For a story: the text of the fact that is asked about. */
  fact?: string;
  /** With those that follow: the draft to write once it is answered. */
  kind?: DraftKind;
  question?: string;
  limit?: LengthLimit;
  /** What is known so far, for a draft that does not go by the application's answers. */
  contact?: Contact;
  request?: string;
};

export type SaveJobResult = ToolResult<
  "saveJob",
  JobNames & {
    applicationId: string;
    /** The user had already saved this post, and this is that application. */
    existing: boolean;
    /** How many of its lines were aimed at automated writers. The lines themselves stay out of the chat. */
    baitLines: number;
    asks?: Question;
  }
>;
export type CorrectJobResult = ToolResult<"correctJob", JobNames & { applicationId: string }>;

/** `saved` is false for what a model only proposed. The user's click then saves it. */
export type SaveFactResult = ToolResult<"saveFact", { text: string; saved: boolean }>;

export type SavePreferencesResult = ToolResult<"savePreferences", { change: PreferenceChange; saved: boolean }>;

/** Streamed while a writer works, and never stored: the whole text so far. */
export type DraftProgress = { kind: DraftKind; writer: string; text: string };

/** A draft travels through the chat as its id. Its text is in no message. */
export type DraftOutcome = {
  draftId: string;
  draftKind: DraftKind;
  version: number;
  writer: string;
  errors: number;
  warnings: number;
  notices: string[];
  styleGuidance?: string;
  asks?: Question;
};
export type GenerateCoverLetterResult = ToolResult<"generateCoverLetter", DraftOutcome>;
/** With the next: a question instead of a draft, when one must be answered first. */
export type GenerateOutreachResult = ToolResult<"generateOutreach", DraftOutcome | { asks: Question }>;
export type GenerateMessageResult = ToolResult<"generateMessage", DraftOutcome | { asks: Question }>;

/** What became of the cover letter. `none`: there is none yet. */
export type LetterOutcome = { letter: "rewritten" | "proposed" | "unchanged" | "none"; draftId: string | null };

/**
 * `text` is empty when the user passed on the question. After a motive or a story, the result also says what became of
 * the cover letter, and may ask the next question.
 */
export type SaveAnswerResult = ToolResult<
  "saveAnswer",
  { topic: Question["topic"]; text: string } & Partial<LetterOutcome>
> & { asks?: Question };

/** `patches` is how many changes are on offer on the canvas. */
export type ReviseDraftResult = ToolResult<
  "reviseDraft",
  { draftId: string; draftKind: DraftKind; patches: number; notices: string[] }
>;

/** What an approval answers with, from the button and from the chat alike. It holds none of the approved text. */
export type UpdateWritingStyleResult =
  | ({
      kind: "updateWritingStyle";
      ok: true;
      /** False when this text was counted before, or showed nothing to learn. */
      counted: boolean;
      /** What changed, in plain words: "Shorter sentences", "No dashes". */
      moved: string[];
      canUndo: boolean;
      /** Pasted words that were not learned from. Above 0, ask whether they are the user's own. */
      pastedWords: number;
      draftId?: string;
    } & WritingStyleView)
  | { kind: "updateWritingStyle"; ok: false; error: string };

/** What a stored reply can hold. */
export type StoredToolResult =
  | SaveJobResult
  | CorrectJobResult
  | SaveFactResult
  | SavePreferencesResult
  | GenerateCoverLetterResult
  | GenerateOutreachResult
  | GenerateMessageResult
  | SaveAnswerResult
  | ReviseDraftResult
  | UpdateWritingStyleResult;
