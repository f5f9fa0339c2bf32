import { type CheckContext, type CheckResult, checkDraft } from "@sincerely/checks";
import type { Application, Database, Draft } from "@sincerely/db";
import { listFacts } from "@sincerely/documents";
import { today } from "../today";
import { loadMaterial } from "./material";

export type DraftView = Draft & { check: CheckResult };

export async function loadCheckContext(db: Database, userId: string, application: Application): Promise<CheckContext> {
  const { resume, notes } = await loadMaterial(db, userId, application);
  return {
    facts: listFacts(resume, notes),
    job: application.job,
    author: { name: resume?.name ?? null },
    today: today(),
  };
}

export const viewDraft = (draft: Draft, context: CheckContext): DraftView => ({
  ...draft,
  check: checkDraft(draft.text, { ...context, limit: draft.limit }),
});
