import { Button } from "@sincerely/ui/button";
import { Redo2, Undo2 } from "lucide-react";
import type { RefObject } from "react";
import type { EditorHandle, EditorHistory } from "../editor/letter-editor";

type Props = { history: EditorHistory; editor: RefObject<EditorHandle | null> };

export function HistoryButtons({ history, editor }: Props) {
  const steps = [
    { label: "Undo", Icon: Undo2, possible: history.canUndo, take: () => editor.current?.undo() },
    { label: "Redo", Icon: Redo2, possible: history.canRedo, take: () => editor.current?.redo() },
  ];
  return steps.map(({ label, Icon, possible, take }) => (
    <Button
      key={label}
      variant="ghost"
      size="icon-sm"
      aria-label={label}
      title={label}
      aria-disabled={!possible}
      onClick={take}
    >
      <Icon />
    </Button>
  ));
}
