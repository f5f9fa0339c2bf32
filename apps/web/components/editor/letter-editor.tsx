import { isolateHistory, redo, redoDepth, undo, undoDepth } from "@codemirror/commands";
import { EditorView } from "@codemirror/view";
import type { OriginRange, Range } from "@sincerely/core";
import { type Ref, useEffect, useEffectEvent, useImperativeHandle, useLayoutEffect, useRef } from "react";
import type { OfferedPatchJson } from "@/lib/api-types";
import { type LanguageChoice, markLanguage, type ProofreadText } from "./language-marks";
import { letterExtensions } from "./letter-extensions";
import { originsOf, setOrigins } from "./origins";
import { setPatchMarks } from "./patch-marks";
import { applySuggestion, type CheckedText, markCheck, type Quoted } from "./problem-marks";

// Room for the rest of a sentence whose start is scrolled into view.
const REVEAL_MARGIN_PX = 96;

type Body = { text: string; origins: OriginRange[] };
export type EditorHandle = {
  view: () => EditorView | null;
  undo: () => void;
  redo: () => void;
  focus: () => void;
  deselect: () => void;
  select: (range: Range) => void;
  replace: (quoted: Quoted, suggestion: string) => void;
};
export type EditorHistory = { canUndo: boolean; canRedo: boolean };

type Props = {
  ref: Ref<EditorHandle>;
  label: string;
  body: Body;
  checked: CheckedText;
  proofread: ProofreadText;
  /** Their ranges are in the checked text. */
  offer: { patches: OfferedPatchJson[]; current: OfferedPatchJson | undefined };
  onSelect: (selection: Range | null) => void;
  onEdit: (body: Body) => void;
  onHistory: (history: EditorHistory) => void;
  onTooLong: () => void;
  /** The user says that this claim is true. */
  onVouch: (claim: Quoted) => void;
  onLanguageChoice: (choice: LanguageChoice) => void;
};

/** The stretch that differs, so that the cursor and the view stay where they are. */
function changeBetween(before: string, after: string) {
  const shortest = Math.min(before.length, after.length);
  let [from, tail] = [0, 0];
  while (from < shortest && before[from] === after[from]) from++;
  while (from + tail < shortest && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { from, to: before.length - tail, insert: after.slice(from, after.length - tail) };
}

export function LetterEditor(props: Props) {
  const { ref, label, body, checked, offer, onSelect, onEdit, onHistory, onTooLong, onVouch } = props;
  const host = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  // A render can lag behind the keyboard. Text that came from the editor must never be loaded back into it.
  const held = useRef(new WeakSet<OriginRange[]>());

  const report = useEffectEvent(({ state }: EditorView, byUser: boolean) => {
    onHistory({ canUndo: undoDepth(state) > 0, canRedo: redoDepth(state) > 0 });
    if (!byUser) return;
    const origins = [...originsOf(state)];
    held.current.add(origins);
    onEdit({ text: state.doc.toString(), origins });
  });

  const reportSelection = useEffectEvent(({ state }: EditorView) => {
    const { from, to } = state.selection.main;
    onSelect(state.sliceDoc(from, to).trim() ? { start: from, end: to } : null);
  });

  const open = useEffectEvent(
    (parent: HTMLElement) =>
      new EditorView({
        parent,
        doc: body.text,
        extensions: [
          letterExtensions({ label, origins: body.origins, onTooLong }),
          EditorView.updateListener.of((update) => {
            const loaded = update.transactions.some((transaction) => transaction.isUserEvent("load"));
            if (update.docChanged) report(update.view, !loaded);
            if (update.docChanged || update.selectionSet) reportSelection(update.view);
          }),
        ],
      }),
  );

  useLayoutEffect(() => {
    if (!host.current) return;
    const editor = open(host.current);
    view.current = editor;
    return () => editor.destroy();
  }, []);

  useLayoutEffect(() => {
    const editor = view.current;
    if (!editor || held.current.has(body.origins)) return;
    editor.dispatch({
      changes: changeBetween(editor.state.doc.toString(), body.text),
      effects: setOrigins.of(body.origins),
      annotations: isolateHistory.of("full"),
      userEvent: "load",
    });
  }, [body.text, body.origins]);

  const vouch = useEffectEvent(onVouch);
  const { text, check, facts } = checked;
  const stale = body.text !== text;
  useEffect(() => {
    const editor = view.current;
    if (editor && !stale) editor.dispatch(...markCheck(editor.state, { text, check, facts }, (claim) => vouch(claim)));
  }, [text, check, facts, stale]);

  const choose = useEffectEvent(props.onLanguageChoice);
  const { text: proofreadText, issues } = props.proofread;
  const behind = body.text !== proofreadText;
  useEffect(() => {
    const editor = view.current;
    if (editor && !behind)
      editor.dispatch(...markLanguage(editor.state, { text: proofreadText, issues }, (choice) => choose(choice)));
  }, [proofreadText, issues, behind]);

  const { patches, current } = offer;
  const revealed = useRef<string>(undefined);
  useEffect(() => {
    const editor = view.current;
    if (stale || editor?.state.doc.toString() !== text) return;
    const marks = patches.flatMap((patch) => (patch.range ? [{ ...patch.range, current: patch === current }] : []));
    editor.dispatch({ effects: setPatchMarks.of(marks) });
    // Only when the user turns to another patch, and never while they write.
    if (current?.range && current.id !== revealed.current && !editor.hasFocus)
      editor.dispatch({
        effects: EditorView.scrollIntoView(current.range.start, { y: "nearest", yMargin: REVEAL_MARGIN_PX }),
      });
    revealed.current = current?.id;
  }, [patches, current, text, stale]);

  useImperativeHandle(ref, () => ({
    view: () => view.current,
    undo: () => view.current && undo(view.current),
    redo: () => view.current && redo(view.current),
    focus: () => view.current?.focus(),
    deselect: () => view.current?.dispatch({ selection: { anchor: view.current.state.selection.main.head } }),
    replace(quoted, suggestion) {
      view.current?.focus();
      view.current?.dispatch(applySuggestion(view.current.state, quoted, suggestion));
    },
    select({ start, end }) {
      view.current?.focus();
      view.current?.dispatch({
        selection: { anchor: start, head: end },
        effects: EditorView.scrollIntoView(start, { y: "center" }),
      });
    },
  }));

  return <div ref={host} />;
}
