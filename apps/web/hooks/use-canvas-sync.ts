import type { Progress } from "@sincerely/revise";
import type { DraftProgress, LetterOutcome, UpdateWritingStyleResult } from "@sincerely/workspace";
import { useMemo, useState } from "react";

export type LearnedStyle = Extract<UpdateWritingStyleResult, { ok: true }> & { undone?: boolean };

/** A draft's id, or one of the two tabs below. */
export type CanvasTab = string;
export const JOB_TAB = "job";
/** A draft that has no id yet. */
export const NEW_TAB = "new";

export type CanvasState = {
  /** The draft in front. Null until the user or a writer picks one. */
  activeId: string | null;
  /** The Job tab covers that draft, which is still the one that the chat speaks of. */
  showingJob: boolean;
  /** The text of a draft that is still being written. */
  writing: DraftProgress | null;
  /** That text is in front, until the user picks another tab. */
  watching: boolean;
  /** How far the assistant is with revising a draft, or with repairing the one that it has just written. */
  revising: Progress | null;
  /** A new object for each revision that the assistant finishes. */
  revised: { draftId: string } | null;
  /** What the last approval taught. */
  writingStyle: LearnedStyle | null;
  /** The draft whose wording is on offer. `round` tells one approval of it from the next. */
  keeping: { draftId: string; round: number } | null;
};

export const EMPTY_CANVAS: CanvasState = {
  activeId: null,
  showingJob: false,
  writing: null,
  watching: false,
  revising: null,
  revised: null,
  writingStyle: null,
  keeping: null,
};

const succeeded = (result: unknown): boolean =>
  typeof result === "object" && result !== null && "ok" in result && result.ok === true;

/** Null when a tool failed, asked a question instead of writing, or saved an answer that left the letter alone. */
function draftIdIn(result: unknown): string | null {
  if (!succeeded(result)) return null;
  const { draftId, letter } = result as Partial<LetterOutcome>;
  return (letter !== "unchanged" && draftId) || null;
}

/** Whether a result is something to see on the canvas, rather than to answer in the chat. */
export const showsOnCanvas = (toolName: string, result: unknown): boolean =>
  toolName === "updateWritingStyle" ? succeeded(result) : draftIdIn(result) !== null;

/** What a tool's result changes on the canvas. The server types each result by its tool's name. */
export function handleToolResult(state: CanvasState, toolName: string, result: unknown): CanvasState {
  switch (toolName) {
    case "updateWritingStyle": {
      if (!succeeded(result)) return state;
      const writingStyle = result as LearnedStyle;
      const { draftId } = writingStyle;
      const keeping = draftId ? { draftId, round: (state.keeping?.round ?? 0) + 1 } : null;
      return { ...state, showingJob: false, writingStyle, keeping };
    }
    case "generateCoverLetter":
    case "generateOutreach":
    case "generateMessage":
    case "saveAnswer": {
      const activeId = draftIdIn(result);
      return activeId ? { ...EMPTY_CANVAS, activeId } : endProgress(state);
    }
    case "reviseDraft": {
      const draftId = draftIdIn(result);
      return draftId ? { ...EMPTY_CANVAS, activeId: draftId, revised: { draftId } } : endProgress(state);
    }
    case "saveJob":
      return succeeded(result) ? EMPTY_CANVAS : state;
    default:
      return state;
  }
}

/** A change made on the style card. It is no new approval, but an undo takes the kept wording back too. */
export const changeWritingStyle = (state: CanvasState, style: UpdateWritingStyleResult | LearnedStyle): CanvasState =>
  style.ok
    ? { ...state, writingStyle: style, keeping: "undone" in style && style.undone ? null : state.keeping }
    : state;

export const clearWritingStyle = (state: CanvasState): CanvasState => ({ ...state, writingStyle: null });

export const showProgress = (state: CanvasState, writing: DraftProgress): CanvasState => ({
  ...state,
  writing,
  watching: state.watching || state.writing?.kind !== writing.kind,
});

const endProgress = (state: CanvasState): CanvasState => ({ ...state, writing: null, revising: null, watching: false });

export function showTab(state: CanvasState, tab: CanvasTab): CanvasState {
  if (tab === JOB_TAB) return { ...state, watching: false, showingJob: true };
  if (tab === NEW_TAB) return { ...state, watching: state.writing !== null, showingJob: false };
  return { ...state, watching: false, showingJob: false, activeId: tab };
}

export function useCanvasSync() {
  const [state, setState] = useState(EMPTY_CANVAS);
  const actions = useMemo(
    () => ({
      handleToolResult: (toolName: string, result: unknown) =>
        setState((current) => handleToolResult(current, toolName, result)),
      changeWritingStyle: (style: UpdateWritingStyleResult | LearnedStyle) =>
        setState((current) => changeWritingStyle(current, style)),
      clearKeeping: () => setState((current) => ({ ...current, keeping: null })),
      clearWritingStyle: () => setState(clearWritingStyle),
      showProgress: (progress: DraftProgress) => setState((current) => showProgress(current, progress)),
      showRevising: (revising: Progress) => setState((current) => ({ ...current, revising })),
      endProgress: () => setState(endProgress),
      showTab: (tab: CanvasTab) => setState((current) => showTab(current, tab)),
    }),
    [],
  );
  return { ...state, ...actions };
}

export type CanvasSync = ReturnType<typeof useCanvasSync>;
