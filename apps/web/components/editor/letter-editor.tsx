import { isolateHistory, redo, redoDepth, undo, undoDepth } from "@codemirror/commands";
import { EditorView } from "@codemirror/view";
import type { OriginRange, Problem, Range } from "@sincerely/prose";
import { type Ref, useEffect, useEffectEvent, useImperativeHandle, useLayoutEffect, useRef } from "react";
import { letterExtensions } from "./letter-extensions";
import { originsOf, setOrigins } from "./origins";
import { applySuggestion, type CheckedText, markCheck } from "./problem-marks";

type Body = { text: string; origins: OriginRange[] };
export type EditorHandle = {
  undo: () => void;
  redo: () => void;
  select: (range: Range) => void;
  replace: (problem: Problem, suggestion: string) => void;
};
export type EditorHistory = { canUndo: boolean; canRedo: boolean };

type Props = {
  ref: Ref<EditorHandle>;
  label: string;
  body: Body;
  checked: CheckedText;
  onEdit: (body: Body) => void;
  onHistory: (history: EditorHistory) => void;
  onTooLong: () => void;
  /** The user says that this sentence is true. */
  onVouch: (sentence: string) => void;
};

export function LetterEditor({ ref, label, body, checked, onEdit, onHistory, onTooLong, onVouch }: Props) {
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
    const same = editor.state.doc.toString() === body.text;
    editor.dispatch({
      changes: same ? [] : { from: 0, to: editor.state.doc.length, insert: body.text },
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
    if (editor && !stale)
      editor.dispatch(...markCheck(editor.state, { text, check, facts }, (sentence) => vouch(sentence)));
  }, [text, check, facts, stale]);

  useImperativeHandle(ref, () => ({
    undo: () => view.current && undo(view.current),
    redo: () => view.current && redo(view.current),
    replace(problem, suggestion) {
      view.current?.focus();
      view.current?.dispatch(applySuggestion(view.current.state, problem, suggestion));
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
