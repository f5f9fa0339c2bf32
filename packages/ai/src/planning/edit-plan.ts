import { listDrafts, updateApplication } from "@sincerely/db";
import { listFacts } from "@sincerely/documents";
import { withApplication } from "../applications/require-application";
import type { Desk } from "../drafting/desk";
import { loadMaterial } from "../drafting/material";
import { addNote } from "../profile/notes";
import { applyPlanEdit, type PlanEdit, requireFact } from "./plan-edit";

/** What became of the cover letter. `none`: there is none yet. */
export type LetterOutcome = { letter: "rewritten" | "proposed" | "unchanged" | "none"; draftId: string | null };

export const editPlan = ({ db, userId }: Desk, applicationId: string, edit: PlanEdit): Promise<LetterOutcome> =>
  withApplication(db, userId, applicationId, async (tx, application) => {
    const { resume, notes } = await loadMaterial(tx, userId, application);
    const about = edit.type === "story" ? requireFact(listFacts(resume, notes), edit.fact).text : null;
    if (edit.type === "story" || edit.type === "have") notes.push(await addNote(tx, userId, edit.text, about));
    const answers = applyPlanEdit(
      application.answers,
      edit,
      listFacts(resume, [...new Map(notes.map((note) => [note.id, note])).values()]),
    );
    await updateApplication(tx, userId, applicationId, { answers });
    const letter = (await listDrafts(tx, userId, applicationId)).find(({ kind }) => kind === "cover-letter");
    return { letter: letter ? "unchanged" : "none", draftId: letter?.id ?? null };
  });
