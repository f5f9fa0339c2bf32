import { isolateHistory } from "@codemirror/commands";
import { EditorState, type TransactionSpec } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { MAX_DRAFT_CHARACTERS } from "@sincerely/core";
import { insertedBy, originsOf, trackOrigins } from "@/components/editor/origins";
import { showPartial } from "@/components/editor/partial-text";
import type { DraftSaver } from "@/lib/autosave/draft-saver";
import type { Around, Target } from "@/lib/dictation/model";

// Room below the cursor for the grey text, and for the status line that opens under the sheet.
const reveal = (position: number) => EditorView.scrollIntoView(position, { y: "nearest", yMargin: 96 });

function dictated(state: EditorState, from: number, textFor: (around: Around) => string): TransactionSpec {
  const { to } = state.selection.main;
  const insert = textFor({ before: state.sliceDoc(0, from), after: state.sliceDoc(to) });
  return {
    changes: { from, to, insert },
    selection: { anchor: from + insert.length },
    annotations: [insertedBy.of("dictated"), isolateHistory.of("full")],
    userEvent: "input.dictate",
    effects: reveal(from + insert.length),
  };
}

export function draftTarget(view: EditorView, saver: DraftSaver, knownText: string): Target {
  view.dispatch({ effects: reveal(view.state.selection.main.to) });
  const atStart = view.state;
  let last: EditorState | null = null;

  /** The draft after its editor has closed. The cursor holds unless the text has changed since. */
  function savedState(): EditorState {
    const { text, origins } = saver.getState().content;
    const { doc, selection } = last ?? view.state;
    const anchor = doc.toString() === text ? selection.main.to : text.length;
    return EditorState.create({ doc: text, selection: { anchor }, extensions: trackOrigins(origins) });
  }

  return {
    knownText,
    showPartial: (text) => view.dom.isConnected && showPartial(view, text),
    insert(textFor) {
      const state = view.dom.isConnected ? view.state : savedState();
      // Words arrive late, so they replace only what was selected for them.
      const replaces = state.doc === atStart.doc && state.selection.eq(atStart.selection);
      const { from, to } = state.selection.main;
      const change = state.update(dictated(state, replaces ? from : to, textFor), { filter: false });
      if (change.newDoc.length > MAX_DRAFT_CHARACTERS) return false;
      if (view.dom.isConnected) {
        view.dispatch(change);
      } else {
        last = change.state;
        saver.edit({ text: last.doc.toString(), origins: [...originsOf(last)] });
      }
      return true;
    },
  };
}
