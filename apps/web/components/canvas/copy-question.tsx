import type { SaverState } from "@/lib/autosave/draft-saver";
import { ConfirmDialog } from "../shell/confirm-dialog";

/** Why the user should think again before using this text, if there is a reason. */
export function doubtAbout({ stored, content }: SaverState): string | null {
  if (stored.text !== content.text) return "Your latest edits are not saved, so they have not been checked.";
  const [first, ...others] = stored.check.problems.filter(({ severity }) => severity === "error");
  if (!first) return null;
  const count = others.length === 0 ? "It has an error." : `It has ${others.length + 1} errors. This is the first.`;
  return `${count} ${first.message}`;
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
