import type { DraftOutcome, DraftProgress, UpdateWritingStyleResult } from "@sincerely/ai";
import type { DraftKind } from "@sincerely/documents";
import { useMemo, useState } from "react";

export type LearnedStyle = Extract<UpdateWritingStyleResult, { ok: true }>;

export type CanvasTab = DraftKind | "job";

export type CanvasState = {
  /** The draft in front. Null until the user or a writer picks one. */
  activeKind: DraftKind | null;
  /** The Job tab covers that draft, which is still the one that the chat speaks of. */
  showingJob: boolean;
  /** The text of a draft that is still being written. */
  writing: DraftProgress | null;
  /** What the last approval taught. */
  writingStyle: LearnedStyle | null;
};

export const EMPTY_CANVAS: CanvasState = { activeKind: null, showingJob: false, writing: null, writingStyle: null };

export const succeeded = (result: unknown): boolean =>
  typeof result === "object" && result !== null && "ok" in result && result.ok === true;

/** What a tool's result changes on the canvas. The server types each result by its tool's name. */
export function handleToolResult(state: CanvasState, toolName: string, result: unknown): CanvasState {
  switch (toolName) {
    case "updateWritingStyle":
      return succeeded(result) ? { ...state, showingJob: false, writingStyle: result as LearnedStyle } : state;
    case "generateCoverLetter":
    case "generateOutreach":
      if (!succeeded(result)) return { ...state, writing: null };
      return { ...EMPTY_CANVAS, activeKind: (result as DraftOutcome).draftKind };
    case "saveJob":
      return succeeded(result) ? EMPTY_CANVAS : state;
    default:
      return state;
  }
}

export const clearWritingStyle = (state: CanvasState): CanvasState => ({ ...state, writingStyle: null });

export const showProgress = (state: CanvasState, writing: DraftProgress): CanvasState => ({
  ...state,
  writing,
  showingJob: state.showingJob && state.writing !== null,
  activeKind: state.writing?.kind === writing.kind ? state.activeKind : writing.kind,
});

export function useCanvasSync() {
  const [state, setState] = useState(EMPTY_CANVAS);
  const actions = useMemo(
    () => ({
      handleToolResult: (toolName: string, result: unknown) =>
        setState((current) => handleToolResult(current, toolName, result)),
      clearWritingStyle: () => setState(clearWritingStyle),
      showProgress: (progress: DraftProgress) => setState((current) => showProgress(current, progress)),
      endProgress: () => setState((current) => ({ ...current, writing: null })),
      showTab: (tab: CanvasTab) =>
        setState((current) =>
          tab === "job" ? { ...current, showingJob: true } : { ...current, showingJob: false, activeKind: tab },
        ),
    }),
    [],
  );
  return { ...state, ...actions };
}

export type CanvasSync = ReturnType<typeof useCanvasSync>;
