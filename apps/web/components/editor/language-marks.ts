import { type Action, type Diagnostic, setDiagnostics } from "@codemirror/lint";
import type { EditorState, TransactionSpec } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";
import type { Problem } from "@sincerely/core";
import { applySuggestion, isLanguageMark, LANGUAGE_MARK, marksIn } from "./problem-marks";
import { CATEGORY_LABELS, describeSuggestion, isUnknownWord } from "./problem-wording";
import { tooltipContent } from "./tooltip-content";

export type LanguageChoice =
  { type: "accept"; issue: Problem; replacement: string } | { type: "ignore" | "add-word"; issue: Problem };
type OnChoice = (choice: LanguageChoice) => void;

/** The proofreader's issues, with the text that their offsets point into. */
export type ProofreadText = { text: string; issues: readonly Problem[] };

/** Redraws the proofreader's marks and leaves those of the check, which keeps its own pace. */
export function markLanguage(
  state: EditorState,
  { text, issues }: ProofreadText,
  onChoice: OnChoice,
): TransactionSpec[] {
  const marks = marksIn(state);
  if ((issues.length === 0 && !marks.some(isLanguageMark)) || state.doc.toString() !== text) return [];
  const others = marks.filter((mark) => !isLanguageMark(mark));
  return [setDiagnostics(state, [...others, ...issues.map((issue) => toMark(issue, onChoice))])];
}

function toMark(issue: Problem, onChoice: OnChoice): Diagnostic {
  const action = (name: string, act: (view: EditorView, placed: Problem) => void): Action => ({
    name,
    apply(view, start, end) {
      act(view, { ...issue, start, end });
      view.focus();
    },
  });
  const replacements = issue.suggestions.map((replacement) =>
    action(describeSuggestion(replacement), (view, placed) => {
      onChoice({ type: "accept", issue: placed, replacement });
      view.dispatch(applySuggestion(view.state, placed, replacement));
    }),
  );
  return {
    from: issue.start,
    to: issue.end,
    severity: issue.severity,
    message: issue.message,
    markClass: LANGUAGE_MARK,
    actions: [
      ...replacements,
      action("Ignore", () => onChoice({ type: "ignore", issue })),
      ...(isUnknownWord(issue) ? [action("Add to dictionary", () => onChoice({ type: "add-word", issue }))] : []),
    ],
    renderMessage: () => tooltipContent([{ caption: CATEGORY_LABELS.language, text: issue.message }]),
  };
}
