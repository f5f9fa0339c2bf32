import { type DraftKind, type Embedder, KIND_TRAITS, type Readers, type Writer } from "@sincerely/core";
import {
  type Application,
  type Database,
  type Draft,
  findPreferences,
  findVerdicts,
  listWordings,
} from "@sincerely/db";
import { loadCuts, loadMaterial } from "@sincerely/workspace";
import type { DraftRequest } from "../brief/brief";
import { loadWritingStyle } from "../writing-style/load";

/** What work on one user's drafts is done with. */
export type Desk = { db: Database; userId: string; writer: Writer; embedder: Embedder; readers?: Readers };

/** The part of a desk that showing and checking need. */
export type ReadingDesk = Pick<Desk, "db" | "userId" | "readers">;

/** A stored draft, or the kind of one that does not exist yet. */
type DraftSlot = { kind: DraftKind } & Partial<
  Pick<Draft, "question" | "limit" | "earlierJob" | "generations" | "contact" | "request">
>;

export async function loadRequest(
  db: Database,
  userId: string,
  application: Application,
  { kind, question, limit, earlierJob, generations = 1, contact, request }: DraftSlot,
): Promise<DraftRequest> {
  const [material, style, { neverUse, letterWords, dialect, dictionary }, verdicts, wordings, cuts] = await Promise.all(
    [
      loadMaterial(db, userId, application),
      loadWritingStyle(db, userId, kind),
      findPreferences(db, userId),
      findVerdicts(db, userId, application.id),
      listWordings(db, userId),
      loadCuts(db, userId),
    ],
  );
  const preferred = kind === "cover-letter" && letterWords ? ({ max: letterWords, unit: "words" } as const) : null;
  return {
    ...material,
    kind,
    job: application.job,
    answers: application.answers,
    question: question || null,
    style,
    limit: limit === undefined ? (preferred ?? KIND_TRAITS[kind].limit) : limit,
    neverUse,
    dialect,
    dictionary,
    earlierJob,
    contact,
    message: request,
    verdicts,
    wordings,
    cuts,
    variant: Math.max(0, generations - 1),
  };
}
