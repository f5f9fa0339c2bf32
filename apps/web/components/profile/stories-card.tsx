"use client";

import type { Note } from "@sincerely/core";
import { Button } from "@sincerely/ui/button";
import { Textarea } from "@sincerely/ui/textarea";
import { Pencil, X } from "lucide-react";
import { type FormEvent, useEffect, useId, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { ConfirmDialog } from "@/components/shell/confirm-dialog";
import { RequestError } from "@/components/shell/request-error";
import { TitledCard } from "@/components/shell/titled-card";
import { useRequest } from "@/components/shell/use-request";
import { useLeaveWarning } from "@/hooks/use-leave-warning";
import { api } from "@/lib/api-client";
import { FactWordings } from "./kept-wording";
import { noteKey } from "./use-wordings";

type OnChanged = () => Promise<unknown>;

export function StoriesCard({ stories, onChanged }: { stories: Note[]; onChanged: OnChanged }) {
  const card = useRef<HTMLDivElement>(null);
  const [removing, setRemoving] = useState<Note | null>(null);
  // The profile loads after the page, too late for the browser to follow the address.
  useEffect(() => {
    if (window.location.hash === "#stories") card.current?.focus();
  }, []);

  async function remove({ id }: Note) {
    await api(`/api/notes/${id}`, { method: "DELETE" });
    await onChanged();
  }

  function closeDialog() {
    flushSync(() => setRemoving(null));
    if (document.activeElement === document.body) card.current?.focus();
  }

  return (
    <div ref={card} id="stories" tabIndex={-1} className="outline-none">
      <TitledCard
        title="Your stories"
        description="What happened behind a fact, as you told it. A story counts as evidence, and is offered for later posts."
      >
        {stories.length === 0 && (
          <p className="text-muted-foreground text-sm">
            None yet. The assistant asks for one after a first letter, and so does the Job tab.
          </p>
        )}
        <ul className="divide-y border-t empty:hidden">
          {stories.map((story) => (
            <Story key={story.id} story={story} onChanged={onChanged} onRemove={() => setRemoving(story)} />
          ))}
        </ul>
        {removing && (
          <ConfirmDialog
            title="Delete this story?"
            action="Delete story"
            onConfirm={() => remove(removing)}
            onClose={closeDialog}
          >
            Its fact stays: “{removing.about}” Letters that tell the story keep their words.
          </ConfirmDialog>
        )}
      </TitledCard>
    </div>
  );
}

function Story({ story, onChanged, onRemove }: { story: Note; onChanged: OnChanged; onRemove: () => void }) {
  const id = useId();
  const editButton = useRef<HTMLButtonElement>(null);
  const [text, setText] = useState<string | null>(null);
  const { run, pending, error } = useRequest();
  const unsaved = text !== null && text.trim() !== story.text;
  useLeaveWarning({ onUnload: unsaved, onLink: unsaved });

  function close() {
    flushSync(() => setText(null));
    editButton.current?.focus();
  }

  async function save(event: FormEvent) {
    event.preventDefault();
    const store = () => api(`/api/notes/${story.id}`, { method: "PATCH", json: { text } }).then(onChanged);
    if (!pending && (await run(store))) close();
  }

  return (
    <li className="wrap-anywhere grid grid-cols-1 gap-1 py-2 text-sm last:pb-0">
      <div className="flex items-start text-muted-foreground">
        <p id={id} className="min-w-0 flex-1 py-2 font-medium text-foreground">
          {story.about}
        </p>
        {text === null && (
          <>
            <Button
              ref={editButton}
              variant="ghost"
              size="icon"
              aria-label="Edit story"
              aria-describedby={id}
              onClick={() => setText(story.text)}
            >
              <Pencil />
            </Button>
            <Button variant="ghost" size="icon" aria-label="Delete story" aria-describedby={id} onClick={onRemove}>
              <X />
            </Button>
          </>
        )}
      </div>
      {text === null ? (
        <p className="mb-1.5 whitespace-pre-line border-l-2 pl-3 leading-relaxed">{story.text}</p>
      ) : (
        <form onSubmit={save} className="grid grid-cols-1 gap-2">
          <Textarea
            autoFocus
            required
            aria-label="Your story"
            aria-describedby={id}
            readOnly={pending}
            value={text}
            onChange={({ target }) => setText(target.value)}
          />
          <RequestError error={unsaved && error} />
          <div className="flex justify-end gap-2">
            <Button variant="ghost" onClick={close}>
              Cancel
            </Button>
            <Button type="submit" aria-disabled={pending}>
              Save story
            </Button>
          </div>
        </form>
      )}
      <FactWordings keys={[noteKey(story)]} />
    </li>
  );
}
