import { Button } from "@sincerely/ui/button";
import { Label } from "@sincerely/ui/label";
import { cn } from "@sincerely/ui/lib/utils";
import { Textarea } from "@sincerely/ui/textarea";
import { ChevronRight, Pin, X } from "lucide-react";
import { type ComponentProps, type FormEvent, type ReactNode, useId, useRef, useState } from "react";
import { useLeaveWarning } from "@/hooks/use-leave-warning";
import type { PlanFactJson } from "@/lib/api-types";
import { placeOf } from "../../editor/problem-wording";
import { showFact } from "../../profile/date-text";
import { RequestError } from "../../shell/request-error";
import { useRequest } from "../../shell/use-request";
import type { PlanEditor } from "./use-plan-editor";

/** One part of the letter. */
export function PlanPart({ title, children }: { title: string; children: ReactNode }) {
  const id = useId();
  return (
    // biome-ignore lint/a11y/useSemanticElements: a part is more than the fields of a form
    <div role="group" aria-labelledby={id} tabIndex={-1} className="grid grid-cols-1 gap-2 @md:p-4 p-3 outline-none">
      <h4 id={id} className="font-medium">
        {title}
      </h4>
      {children}
    </div>
  );
}

/** It keeps the focus while a change is made, and dims only when that takes long enough to notice. */
export function PlanButton({ editor, className, ...props }: { editor: PlanEditor } & ComponentProps<typeof Button>) {
  return (
    <Button
      variant="ghost"
      size="sm"
      aria-disabled={editor.busy}
      className={cn(
        "h-7 gap-1 px-2 font-normal text-[0.8125rem] transition-opacity aria-disabled:delay-500 [&_svg:not([class*='size-'])]:size-3.5",
        !props.variant && "text-muted-foreground",
        className,
      )}
      {...props}
    />
  );
}

type FactsProps = { facts: PlanFactJson[]; editor: PlanEditor; inLetter?: boolean };

export function FoldedFacts({ title, facts, editor }: FactsProps & { title: string }) {
  if (facts.length === 0) return null;
  return (
    <details tabIndex={-1} className="group outline-none">
      <summary className="flex w-fit cursor-pointer list-none items-center gap-1 rounded-sm py-1 pr-1 text-muted-foreground">
        <ChevronRight className="size-4 shrink-0 group-open:rotate-90" /> {title} ({facts.length})
      </summary>
      <div className="pt-1.5">
        <PlanFacts facts={facts} editor={editor} />
      </div>
    </details>
  );
}

/** Facts, each with where it is from and what can be done with it. */
export function PlanFacts({ facts, editor, inLetter = false }: FactsProps) {
  return (
    <ul className="grid grid-cols-1 gap-2">
      {facts.map((fact) => (
        <PlanFact key={fact.key} fact={fact} editor={editor} inLetter={inLetter} />
      ))}
    </ul>
  );
}

function PlanFact({ fact, editor, inLetter }: { fact: PlanFactJson; editor: PlanEditor; inLetter: boolean }) {
  const id = useId();
  const action = (type: "pin" | "unpin" | "leave-out" | "restore", done: string) => ({
    editor,
    "aria-describedby": id,
    onClick: () => editor.send({ type, fact: fact.key }, done),
  });
  return (
    <li className={cn("border-l-2 pl-2.5", fact.pinned && "border-primary")}>
      <p id={id} className="whitespace-pre-line">
        {showFact(fact)}
      </p>
      <div className="flex flex-wrap items-center gap-x-2">
        <p className="min-w-0 flex-1 basis-24 text-muted-foreground text-xs">
          {fact.pinned && <span className="font-medium text-primary">Pinned · </span>}
          {fact.about ? `Behind “${fact.about}”` : placeOf(fact)}
          {fact.cut && !inLetter && !fact.leftOut && (
            <span className="block font-medium">Stays out, because you cut it twice. Pin it to use it here.</span>
          )}
        </p>
        <div className="-mr-2 ml-auto flex">
          {fact.leftOut ? (
            <PlanButton {...action("restore", "No longer left out.")}>Put back</PlanButton>
          ) : (
            <PlanButton {...(fact.pinned ? action("unpin", "Unpinned.") : action("pin", "Pinned."))}>
              <Pin className={fact.pinned ? "fill-current text-primary" : undefined} /> {fact.pinned ? "Unpin" : "Pin"}
            </PlanButton>
          )}
          {inLetter && (
            <PlanButton {...action("leave-out", "Left out.")}>
              <X /> Leave out
            </PlanButton>
          )}
        </div>
      </div>
    </li>
  );
}

// A field goes when the plan changes around it or another application opens. Its text waits here for its return.
const unsaved = new Map<string, string>();

type OwnWordsProps = {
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
export function OwnWords(props: OwnWordsProps) {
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
