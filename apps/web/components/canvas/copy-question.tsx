import type { SaverState } from "@/lib/autosave/draft-saver";
import { ConfirmDialog } from "../shell/confirm-dialog";

// About a sentence. More would bury the question.
const MAX_QUOTED_CHARACTERS = 160;

/** Why the user should think again before using this text, if there is a reason. */
export function doubtAbout({ stored, content }: SaverState): string | null {
  if (stored.text !== content.text) return "Your latest edits are not saved, so they have not been checked.";
  const [first, ...others] = stored.check.problems.filter(({ severity }) => severity === "error");
  if (!first) return null;
  const count = others.length === 0 ? "It has an error" : `It has ${others.length + 1} errors, the first`;
  const place = first.quote && first.quote.length <= MAX_QUOTED_CHARACTERS ? ` at “${first.quote}”.` : ":";
  return `${count}${place} ${first.message}`;
}

export function CopyQuestion({ doubt, onCopy, onClose }: { doubt: string; onCopy: () => void; onClose: () => void }) {
  return (
    <ConfirmDialog
      title="Copy this draft as it is?"
      action="Copy anyway"
      onConfirm={async () => onCopy()}
      onClose={onClose}
    >
      {doubt}
    </ConfirmDialog>
  );
}
