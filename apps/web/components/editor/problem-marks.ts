import { setDiagnostics } from "@codemirror/lint";
import type { EditorState, TransactionSpec } from "@codemirror/state";
import type { Problem } from "@sincerely/prose";

/** Problems, with the text that their offsets point into. */
export type CheckedText = { text: string; problems: readonly Problem[] };

/** Underlines the problems, or clears them when the text is no longer the one that was checked. */
export function markProblems(state: EditorState, { text, problems }: CheckedText): TransactionSpec {
  const current = state.doc.toString() === text ? problems : [];
  const marks = current
    .filter(({ start, end }) => end > start)
    .map(({ start, end, severity, message }) => ({ from: start, to: end, severity, message }));
  return setDiagnostics(state, marks);
}
