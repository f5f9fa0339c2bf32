import { Button } from "@sincerely/ui/button";
import { Textarea } from "@sincerely/ui/textarea";
import { Pencil, X } from "lucide-react";
import { type FormEvent, type ReactNode, useId, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { useLeaveWarning } from "@/hooks/use-leave-warning";
import { ConfirmDialog } from "../shell/confirm-dialog";
import { RequestError } from "../shell/request-error";
import { TitledCard } from "../shell/titled-card";
import { useRequest } from "../shell/use-request";
import { useAnchor } from "./use-anchor";

type Passage = {
  id: string;
  heading: string;
  text: string;
  /** What deleting it does, for the question that comes first. */
  ifDeleted: string;
  /** In place of the bare text. */
  shown?: ReactNode;
  /** Under the text while it is edited. */
  hint?: string;
  below?: ReactNode;
};

type Props = {
  /** The card's place in the page's address. */
  anchor: string;
  noun: string;
  title: string;
  description: string;
  whenEmpty: string;
  /** Undefined until they have loaded, while `children` say so. */
  passages: Passage[] | undefined;
  onSave: (id: string, text: string) => Promise<unknown>;
  onDelete: (id: string) => Promise<unknown>;
  children?: ReactNode;
};

/** Passages of the user's own, each under a heading, to edit or delete. */
export function PassagesCard({ anchor, noun, whenEmpty, passages, onSave, onDelete, children, ...titles }: Props) {
  const card = useAnchor(anchor, passages !== undefined);
  const [removing, setRemoving] = useState<Passage | null>(null);

  function closeDialog() {
    flushSync(() => setRemoving(null));
    if (document.activeElement === document.body) card.current?.focus();
  }

  return (
    <div ref={card} id={anchor} tabIndex={-1} className="outline-none">
      <TitledCard {...titles}>
        {children}
        {passages?.length === 0 && <p className="text-muted-foreground text-sm">{whenEmpty}</p>}
        <ul className="divide-y border-t empty:hidden">
          {passages?.map((passage) => (
            <Row
              key={passage.id}
              noun={noun}
              passage={passage}
              onSave={(text) => onSave(passage.id, text)}
              onRemove={() => setRemoving(passage)}
            />
          ))}
        </ul>
        {removing && (
          <ConfirmDialog
            title={`Delete this ${noun}?`}
            action={`Delete ${noun}`}
            onConfirm={async () => void (await onDelete(removing.id))}
            onClose={closeDialog}
          >
            {removing.ifDeleted}
          </ConfirmDialog>
        )}
      </TitledCard>
    </div>
  );
}

type RowProps = { noun: string; passage: Passage; onSave: (text: string) => Promise<unknown>; onRemove: () => void };

function Row({ noun, passage, onSave, onRemove }: RowProps) {
  const id = useId();
  const editButton = useRef<HTMLButtonElement>(null);
  const [text, setText] = useState<string | null>(null);
  const { run, pending, error } = useRequest();
  const unsaved = text !== null && text.trim() !== passage.text;
  useLeaveWarning({ onUnload: unsaved, onLink: unsaved });

  function close() {
    flushSync(() => setText(null));
    editButton.current?.focus();
  }

  async function save(event: FormEvent) {
    event.preventDefault();
    if (text !== null && !pending && (await run(() => onSave(text)))) close();
  }

  return (
    <li className="wrap-anywhere grid grid-cols-1 gap-1 py-2 text-sm last:pb-0">
      <div className="flex items-start text-muted-foreground">
        <p id={id} className="min-w-0 flex-1 py-2 font-medium text-foreground">
          {passage.heading}
        </p>
        {text === null && (
          <>
            <Button
              ref={editButton}
              variant="ghost"
              size="icon"
              aria-label={`Edit ${noun}`}
              aria-describedby={id}
              onClick={() => setText(passage.text)}
            >
              <Pencil />
            </Button>
            <Button variant="ghost" size="icon" aria-label={`Delete ${noun}`} aria-describedby={id} onClick={onRemove}>
              <X />
            </Button>
          </>
        )}
      </div>
      {text === null ? (
        <div className="mb-1.5 grid grid-cols-1 gap-1 whitespace-pre-line border-l-2 pl-3 leading-relaxed">
          {passage.shown ?? <p>{passage.text}</p>}
        </div>
      ) : (
        <form onSubmit={save} className="grid grid-cols-1 gap-2">
          <Textarea
            autoFocus
            required
            aria-label={`Your ${noun}`}
            aria-describedby={id}
            readOnly={pending}
            value={text}
            onChange={({ target }) => setText(target.value)}
          />
          {passage.hint && <p className="text-muted-foreground text-xs">{passage.hint}</p>}
          <RequestError error={unsaved && error} />
          <div className="flex justify-end gap-2">
            <Button variant="ghost" onClick={close}>
              Cancel
            </Button>
            <Button type="submit" aria-disabled={pending}>
              Save {noun}
            </Button>
          </div>
        </form>
      )}
      {passage.below}
    </li>
  );
}
