import { Button } from "@sincerely/ui/button";
import { Label } from "@sincerely/ui/label";
import { Textarea } from "@sincerely/ui/textarea";
import { type FormEvent, type ReactNode, useId, useRef, useState } from "react";
import { useLeaveWarning } from "@/hooks/use-leave-warning";
import { RequestError } from "../../shell/request-error";
import { useRequest } from "../../shell/use-request";
import type { PlanEditor } from "./use-plan-editor";

// A field goes when the plan changes around it or another application opens. Its text waits here for its return.
const unsaved = new Map<string, string>();

type Props = {
  editor: PlanEditor;
  /** Tells this field from the application's others. */
  name: string;
  label: ReactNode;
  /** The part's title already says it. */
  labelHidden?: boolean;
  placeholder?: string;
  stored?: string | null;
  action?: string;
  onSave: (text: string) => Promise<void>;
  /** Only for a field that the user opened. It takes the focus, and closes when saved or cancelled. */
  onClose?: () => void;
  /** Shown in place of Save and Cancel while there is nothing to save. */
  children?: ReactNode;
};

/** Sentences that go into the letter as they are typed. Saving changes the letter, so it takes a press. */
export function OwnWords(props: Props) {
  const { editor, name, label, labelHidden, placeholder, action = "Save", onSave, onClose, children } = props;
  const id = useId();
  const form = useRef<HTMLFormElement>(null);
  const key = `${editor.applicationId} ${name}`;
  const [entered, setEntered] = useState(unsaved.get(key));
  const { run, pending, error } = useRequest();
  const stored = props.stored ?? "";
  const text = entered ?? stored;
  const changed = text.trim() !== stored;
  useLeaveWarning({ onUnload: changed, onLink: changed });

  function end() {
    unsaved.delete(key);
    setEntered(undefined);
    const { current } = form;
    // Not the field itself, which would raise a phone's keyboard.
    if (current?.contains(document.activeElement))
      (onClose ? current.parentElement?.closest<HTMLElement>("[tabindex]") : current)?.focus({ preventScroll: true });
    onClose?.();
  }

  async function save(event: FormEvent) {
    event.preventDefault();
    if (changed && !pending && (await run(() => onSave(text.trim())))) end();
  }

  return (
    <form ref={form} tabIndex={-1} className="grid grid-cols-1 gap-2 outline-none" onSubmit={save}>
      <Label htmlFor={id} className={labelHidden ? "sr-only" : "font-normal text-muted-foreground"}>
        {label}
      </Label>
      <Textarea
        id={id}
        autoFocus={onClose !== undefined}
        className="max-h-64 min-h-9 resize-none"
        placeholder={placeholder}
        readOnly={pending}
        value={text}
        onChange={({ target }) => {
          unsaved.set(key, target.value);
          setEntered(target.value);
        }}
      />
      <RequestError error={changed && error} />
      {changed || onClose ? (
        <div className="flex gap-1.5">
          <Button type="submit" size="sm" aria-disabled={pending || !changed}>
            {action}
          </Button>
          <Button variant="ghost" size="sm" aria-disabled={pending} onClick={() => pending || end()}>
            Cancel
          </Button>
        </div>
      ) : (
        children
      )}
    </form>
  );
}
