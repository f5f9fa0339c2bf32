import type { AnswerView } from "@sincerely/ai/answers";
import { Button } from "@sincerely/ui/button";
import { Textarea } from "@sincerely/ui/textarea";
import { Pencil, X } from "lucide-react";
import { type FormEvent, useEffect, useId, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { useLeaveWarning } from "@/hooks/use-leave-warning";
import { type AnswersJson, useSavedAnswers } from "@/hooks/use-saved-answers";
import { api } from "@/lib/api-client";
import { WordingText } from "../keeping/wording-text";
import { ConfirmDialog } from "../shell/confirm-dialog";
import { Loading } from "../shell/loading";
import { RequestError } from "../shell/request-error";
import { TitledCard } from "../shell/titled-card";
import { useRequest } from "../shell/use-request";

export function AnswersCard() {
  const card = useRef<HTMLDivElement>(null);
  const { answers, error, mutate } = useSavedAnswers();
  const [removing, setRemoving] = useState<AnswerView | null>(null);
  const isLoaded = answers !== undefined;
  // They load after the page, too late for the browser to follow the address.
  useEffect(() => {
    if (isLoaded && window.location.hash === "#answers") card.current?.focus();
  }, [isLoaded]);

  async function save({ id }: AnswerView, text: string) {
    await mutate(await api<AnswersJson>(`/api/answers/${id}`, { method: "PATCH", json: { text } }), false);
  }

  async function remove({ id }: AnswerView) {
    await api(`/api/answers/${id}`, { method: "DELETE" });
    await mutate();
  }

  function closeDialog() {
    flushSync(() => setRemoving(null));
    if (document.activeElement === document.body) card.current?.focus();
  }

  return (
    <div ref={card} id="answers" tabIndex={-1} className="outline-none">
      <TitledCard
        title="Your saved answers"
        description="Answers that you approved. Each is offered when another form asks the same thing."
      >
        {!answers && <Loading what="your saved answers" error={error} onRetry={mutate} />}
        {answers?.length === 0 && (
          <p className="text-muted-foreground text-sm">
            None yet. Paste a form’s question in an application’s chat, and approve or copy the answer.
          </p>
        )}
        <ul className="divide-y border-t empty:hidden">
          {answers?.map((answer) => (
            <Answer
              key={answer.id}
              answer={answer}
              onSave={(text) => save(answer, text)}
              onRemove={() => setRemoving(answer)}
            />
          ))}
        </ul>
        {removing && (
          <ConfirmDialog
            title="Delete this answer?"
            action="Delete answer"
            onConfirm={() => remove(removing)}
            onClose={closeDialog}
          >
            It will no longer be offered for “{removing.question}” Drafts that have it keep their words.
          </ConfirmDialog>
        )}
      </TitledCard>
    </div>
  );
}

type Props = { answer: AnswerView; onSave: (text: string) => Promise<void>; onRemove: () => void };

function Answer({ answer, onSave, onRemove }: Props) {
  const id = useId();
  const editButton = useRef<HTMLButtonElement>(null);
  const [text, setText] = useState<string | null>(null);
  const { run, pending, error } = useRequest();
  const unsaved = text !== null && text.trim() !== answer.text;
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
          {answer.question}
        </p>
        {text === null && (
          <>
            <Button
              ref={editButton}
              variant="ghost"
              size="icon"
              aria-label="Edit answer"
              aria-describedby={id}
              onClick={() => setText(answer.text)}
            >
              <Pencil />
            </Button>
            <Button variant="ghost" size="icon" aria-label="Delete answer" aria-describedby={id} onClick={onRemove}>
              <X />
            </Button>
          </>
        )}
      </div>
      {text === null ? (
        <div className="mb-1.5 grid grid-cols-1 gap-1 border-l-2 pl-3">
          <WordingText text={answer.text} />
          <p className="text-muted-foreground text-xs">
            Saved {new Date(answer.savedAt).toLocaleDateString(undefined, { dateStyle: "medium" })}
          </p>
        </div>
      ) : (
        <form onSubmit={save} className="grid grid-cols-1 gap-2">
          <Textarea
            autoFocus
            required
            aria-label="Your answer"
            aria-describedby={id}
            readOnly={pending}
            value={text}
            onChange={({ target }) => setText(target.value)}
          />
          <p className="text-muted-foreground text-xs">
            Each form fills in {"{company}"} and {"{role}"} from its post.
          </p>
          <RequestError error={error} />
          <div className="flex justify-end gap-2">
            <Button variant="ghost" onClick={close}>
              Cancel
            </Button>
            <Button type="submit" aria-disabled={pending}>
              Save answer
            </Button>
          </div>
        </form>
      )}
    </li>
  );
}
