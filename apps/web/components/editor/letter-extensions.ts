import { history, historyKeymap, insertNewline, standardKeymap } from "@codemirror/commands";
import { nextDiagnostic, previousDiagnostic } from "@codemirror/lint";
import { EditorState, type Extension } from "@codemirror/state";
import { Decoration, EditorView, keymap } from "@codemirror/view";
import { MAX_DRAFT_CHARACTERS, normalizeText, type OriginRange } from "@sincerely/core";
import { letterTheme } from "./letter-theme";
import { trackOrigins } from "./origins";
import { lastingSelection, patchMarks } from "./patch-marks";
import { sourceField, sourceTooltip } from "./source-marks";

const LIST_MARKER = /^[-*•–] /;

const listLine = Decoration.line({ class: "cm-list-line" });

/** Marks the items of a list, so that one that wraps can hang from its marker as it does in a download. */
const listLines = EditorView.decorations.compute(["doc"], ({ doc }) => {
  const lines = Array.from({ length: doc.lines }, (_, index) => doc.line(index + 1));
  return Decoration.set(lines.filter(({ text }) => LIST_MARKER.test(text)).map(({ from }) => listLine.range(from)));
});

type Options = { label: string; origins: OriginRange[]; onTooLong: () => void };

/** Prose keys only: Tab leaves the editor and Enter does not indent. */
export const letterExtensions = ({ label, origins, onTooLong }: Options): Extension => [
  history(),
  trackOrigins(origins),
  keymap.of([{ key: "Enter", run: insertNewline, shift: insertNewline }, ...standardKeymap, ...historyKeymap]),
  keymap.of([{ key: "F8", run: nextDiagnostic, shift: previousDiagnostic }]),
  sourceField,
  sourceTooltip,
  patchMarks,
  lastingSelection,
  listLines,
  EditorView.lineWrapping,
  EditorView.clipboardInputFilter.of(normalizeText),
  EditorView.contentAttributes.of({ "aria-label": label, spellcheck: "false", autocapitalize: "sentences" }),
  EditorState.transactionFilter.of((transaction) => {
    if (transaction.newDoc.length <= MAX_DRAFT_CHARACTERS) return transaction;
    onTooLong();
    return [];
  }),
  letterTheme,
];
