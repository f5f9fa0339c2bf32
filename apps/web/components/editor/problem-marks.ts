import { isolateHistory } from "@codemirror/commands";
import { type Action, type Diagnostic, forEachDiagnostic, setDiagnostics } from "@codemirror/lint";
import type { EditorState, TransactionSpec } from "@codemirror/state";
import type { Fact, Problem } from "@sincerely/core";
import type { DraftJson } from "@/lib/api-types";
import { insertedBy } from "./origins";
import {
  CATEGORY_LABELS,
  describeProblem,
  describeSuggestion,
  factsWithIds,
  isAdvice,
  isDoubt,
} from "./problem-wording";
import { removalOf } from "./removal";
import { setSources } from "./source-marks";
import { tooltipContent } from "./tooltip-content";

type Check = DraftJson["check"];
/** A check, with the text that its offsets point into and the facts that its ids name. */
export type CheckedText = { text: string; check: Check; facts: readonly Fact[] };
/** Words of the draft, and where they are. */
export type Quoted = Pick<Problem, "start" | "end" | "quote">;
type OnVouch = (claim: Quoted) => void;

export const LANGUAGE_MARK = "cm-problem-language";
export const isLanguageMark = ({ markClass }: Diagnostic): boolean => markClass === LANGUAGE_MARK;

/** `finding` is all that the mark says and offers, without its place. */
type Mark = Diagnostic & { finding?: string };

const summaryOf = (marks: Mark[]): string =>
  String(marks.map(({ from, to, finding }) => `${from} ${to} ${finding}`).sort());

/** The marks where they are now, after any edits since they were drawn. */
export function marksIn(state: EditorState): Diagnostic[] {
  const marks: Diagnostic[] = [];
  forEachDiagnostic(state, (mark, from, to) => marks.push({ ...mark, from, to }));
  return marks;
}

/** Marks problems and sources. If the text has changed since the check, the earlier marks stay and move with it. */
export function markCheck(
  state: EditorState,
  { text, check, facts }: CheckedText,
  onVouch: OnVouch,
): TransactionSpec[] {
  if (state.doc.toString() !== text) return [];
  const marks = check.problems.filter(({ start, end }) => end > start).map((problem) => toMark(problem, onVouch));
  const sources = check.sources.map(({ start, end, factIds }) => ({ start, end, facts: factsWithIds(facts, factIds) }));
  const drawn = marksIn(state);
  // Every save brings a check, and drawing the same marks again would close a tooltip under the pointer.
  const isSame = summaryOf(marks) === summaryOf(drawn.filter((mark) => !isLanguageMark(mark)));
  return [
    isSame ? {} : setDiagnostics(state, [...marks, ...drawn.filter(isLanguageMark)]),
    { effects: setSources.of(sources) },
  ];
}

/** One step to undo. It changes nothing if the quoted words are no longer there. */
export function applySuggestion(
  state: EditorState,
  { start, end, quote }: Quoted,
  suggestion: string,
): TransactionSpec {
  if (state.sliceDoc(start, end) !== quote) return {};
  return {
    changes: { from: start, to: end, insert: suggestion },
    selection: { anchor: start + suggestion.length },
    annotations: [insertedBy.of("patch"), isolateHistory.of("full")],
    scrollIntoView: true,
  };
}

function toMark(problem: Check["problems"][number], onVouch: OnVouch): Mark {
  const { category, severity, quote, nearestFact } = problem;
  const message = describeProblem(problem);
  const replacements = problem.suggestions.map(
    (suggestion): Action => ({
      name: describeSuggestion(suggestion),
      apply(view, start, end) {
        view.dispatch(applySuggestion(view.state, { start, end, quote }, suggestion));
        view.focus();
      },
    }),
  );
  const vouch: Action = {
    name: "This is true",
    apply(view, start, end) {
      onVouch({ start, end, quote });
      view.focus();
    },
  };
  const edit: Action = {
    name: "Edit",
    apply(view, anchor, head) {
      view.dispatch({ selection: { anchor, head } });
      view.focus();
    },
  };
  const remove: Action = {
    name: "Remove the sentence",
    apply(view, start, end) {
      view.dispatch(applySuggestion(view.state, removalOf(view.state.doc.toString(), { start, end }), ""));
      view.focus();
    },
  };
  return {
    from: problem.start,
    to: problem.end,
    finding: JSON.stringify({ ...problem, start: 0, end: 0 }),
    severity: isAdvice(problem) ? "hint" : severity,
    message,
    markClass: `cm-problem-${category}`,
    actions: [...replacements, ...(category === "fact" ? [vouch] : []), ...(isDoubt(problem) ? [edit, remove] : [])],
    renderMessage: () =>
      tooltipContent([
        { caption: CATEGORY_LABELS[category], text: message },
        ...(nearestFact ? [{ caption: "Closest fact", text: nearestFact.text }] : []),
      ]),
  };
}
