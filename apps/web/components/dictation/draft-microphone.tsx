import type { RefObject } from "react";
import type { DraftSaver } from "@/lib/autosave/draft-saver";
import type { Dictation } from "@/lib/dictation/dictation";
import type { EditorHandle } from "../editor/letter-editor";
import { MicrophoneButton } from "./microphone-button";

type Props = { dictation: Dictation; editor: RefObject<EditorHandle | null>; saver: DraftSaver; knownText: string };

export function DraftMicrophone({ dictation, editor, saver, knownText }: Props) {
  function start(takeFocus: boolean) {
    const view = editor.current?.view();
    if (!view) return;
    // A cursor that nobody has placed stands before the greeting.
    if (!view.hasFocus && view.state.selection.main.to === 0)
      view.dispatch({ selection: { anchor: view.state.doc.length } });
    view.dispatch({ scrollIntoView: true });
    if (takeFocus) view.focus();
    dictation.start(async () => (await import("@/lib/dictation/draft-target")).draftTarget(view, saver, knownText));
  }

  return <MicrophoneButton dictation={dictation} label="Dictate into the draft" size="icon-sm" onStart={start} />;
}
