import type { RefObject } from "react";
import type { DraftSaver } from "@/lib/autosave/draft-saver";
import type { Dictation } from "@/lib/dictation/dictation";
import type { EditorHandle } from "../editor/letter-editor";
import { MicrophoneButton } from "./dictation-controls";

type Props = { dictation: Dictation; editor: RefObject<EditorHandle | null>; saver: DraftSaver; knownText: string };

/** After the last line that ends a sentence, which puts it above the sign-off. */
function endOfBody(text: string): number {
  const last = [...text.matchAll(/[.!?]["”’)]* *$/gm)].at(-1);
  return last ? last.index + last[0].length : text.length;
}

export function DraftMicrophone({ dictation, editor, saver, knownText }: Props) {
  function start(takeFocus: boolean) {
    const view = editor.current?.view();
    if (!view) return;
    // A cursor that nobody has placed stands before the greeting.
    if (!view.hasFocus && view.state.selection.main.to === 0)
      view.dispatch({ selection: { anchor: endOfBody(view.state.doc.toString()) } });
    if (takeFocus) view.focus();
    dictation.start(async () => (await import("./draft-target")).draftTarget(view, saver, knownText));
  }

  return <MicrophoneButton dictation={dictation} label="Dictate into the draft" size="icon-sm" onStart={start} />;
}
