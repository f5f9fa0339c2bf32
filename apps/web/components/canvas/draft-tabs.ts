import type { DraftProgress } from "@sincerely/workspace";
import { type CanvasState, type CanvasTab, JOB_TAB, NEW_TAB } from "@/hooks/use-canvas-sync";
import type { DraftJson } from "@/lib/api-types";
import { KIND_LABELS } from "../application/wording";

type DraftTab<Draft> = { id: CanvasTab; label: string; draft: Draft | null; writing: DraftProgress | null };

/** A tab for each draft, one for a draft that does not exist yet, and which is in front. */
export function draftTabs<Draft extends Pick<DraftJson, "id" | "kind" | "question">>(
  drafts: readonly Draft[],
  { writing, watching, showingJob, activeId }: CanvasState,
): { tabs: DraftTab<Draft>[]; active: CanvasTab } {
  // Progress does not say which of several answers it is for, so an answer is written in a tab of its own.
  const rewritten = drafts.find(({ kind }) => kind === writing?.kind && kind !== "answer");
  const tabs: DraftTab<Draft>[] = drafts.map((draft) => ({
    id: draft.id,
    label: draft.question || KIND_LABELS[draft.kind],
    draft,
    writing: draft === rewritten ? writing : null,
  }));
  if (writing ? !rewritten : drafts.length === 0) {
    tabs.push({ id: NEW_TAB, label: KIND_LABELS[writing?.kind ?? "cover-letter"], draft: null, writing });
  }

  if (writing && watching) return { tabs, active: rewritten?.id ?? NEW_TAB };
  const chosen = tabs.find(({ id }) => id === activeId) ?? tabs[0];
  return { tabs, active: showingJob || !chosen ? JOB_TAB : chosen.id };
}
