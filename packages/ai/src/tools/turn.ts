import { setTimeout } from "node:timers/promises";
import {
  type Choice,
  type DraftKind,
  type Embedder,
  type Fact,
  type Intent,
  type IntentKind,
  isUserError,
  type Readers,
  UserError,
} from "@sincerely/core";
import type { Application, Database, Draft } from "@sincerely/db";
import { chanceOf, type Reading } from "@sincerely/intents";
import type { Model } from "@sincerely/models";
import type { Progress } from "@sincerely/revise";
import type { DraftProgress, Question, ToolResult } from "@sincerely/workspace";
import type { Desk } from "../drafts/load-request";
import { writerFor } from "../writers/choose-writer";

/** What a tool closes over. The user's id comes from the login, and is absent only when there is none. */
export type ToolContext = { db: Database; userId: string | undefined; model?: Model | null };

/** Where a chat stands when a message arrives. */
export type Situation = {
  application: Application | null;
  drafts: Draft[];
  /** The one on the canvas. */
  draft: Draft | null;
  /** It has suggestions that are undecided. */
  hasOffers: boolean;
  facts: Fact[];
  hasResume: boolean;
  /** The question that is open. */
  asked: Question | null;
  /** The buttons under the last reply. */
  choices: Choice[];
  /** What the user said just before, oldest first. */
  earlier: string[];
};

/** The drafts, with the open one first. */
export const openFirst = ({ draft, drafts }: Pick<Situation, "draft" | "drafts">): Draft[] =>
  [draft ?? [], drafts].flat();

/** The open draft if it is of that kind, and else the latest that is. */
export const draftOfKind = (situation: Pick<Situation, "draft" | "drafts">, kind?: DraftKind): Draft | undefined =>
  openFirst(situation).find((one) => one.kind === kind);

/** One message from the user, and what the tools need to act on it. None of it comes from a model. */
export type Turn = {
  db: Database;
  userId: string;
  /** Writes the drafts. Null is the built-in writer. */
  model: Model | null;
  embedder: Embedder;
  readers?: Readers;
  /** Absent when a model chooses the tools. */
  builtIn?: {
    /** What `reviseDraft` is to do to each kind of draft. */
    edits: ReadonlyMap<DraftKind, Intent[]>;
    /** The message plainly asks for a lasting preference, so that needs no click. */
    savesAtOnce: boolean;
  };
  /** `isChosen`: it was sent by a button. */
  message: { id: string; text: string; isPost?: boolean; isChosen?: boolean };
  /** What the message reads as. A tool holds a model's call against it only where a wrong one would cost the user. */
  readings: Reading[];
  situation: Situation;
  /** The buttons to put under the reply. */
  choices: Choice[];
  /** That question with its answer, once the message has been kept as one. */
  answered?: Question;
  /** The message has gone to the cover letter as a change to accept, so the letter must not be written anew. */
  hasOffered?: boolean;
  /** What the chat is about. Saving a post moves it. */
  focus: { applicationId: string | null; draftId: string | null };
  onDraftProgress?: (progress: DraftProgress) => void;
  onRevisionProgress?: (progress: Progress) => void;
};

export const deskOf = async ({ db, userId, model, embedder, readers }: Turn): Promise<Desk> => ({
  db,
  userId,
  embedder,
  readers,
  writer: await writerFor(model),
});

/** The chance that the message asks for one of these. */
export const chanceAsked = ({ readings }: Turn, ...kinds: IntentKind[]): number =>
  Math.max(0, ...readings.map((reading) => chanceOf(reading, ...kinds)));

/** From this chance, something lasting is saved without the user's click. */
export const PLAINLY = 0.8;
/** Below this, a message cannot have asked for what a model says that it did. */
export const CONCEIVABLY = 0.1;

export function focusedApplicationId({ focus }: Turn): string {
  if (focus.applicationId) return focus.applicationId;
  throw new UserError("no-job", "Paste the job post first, so that I know what to write about.");
}

/** Runs a tool's work. A failure that the user can mend becomes its result. */
export async function asResult<Kind extends string, Success extends object>(
  kind: Kind,
  work: () => Promise<Success>,
): Promise<ToolResult<Kind, Success>> {
  // The work may hold the thread, and the user should first see that it has begun.
  await setTimeout();
  try {
    return { kind, ok: true, ...(await work()) };
  } catch (error) {
    if (isUserError(error)) return { kind, ok: false, error: error.message, code: error.code };
    throw error;
  }
}
