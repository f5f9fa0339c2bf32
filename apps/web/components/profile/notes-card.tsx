"use client";

import type { Note } from "@sincerely/core";
import { Button } from "@sincerely/ui/button";
import { Label } from "@sincerely/ui/label";
import { Textarea } from "@sincerely/ui/textarea";
import { Pencil, X } from "lucide-react";
import { type FormEvent, useId, useRef, useState } from "react";
import { ConfirmDialog } from "@/components/shell/confirm-dialog";
import { RequestError } from "@/components/shell/request-error";
import { TitledCard } from "@/components/shell/titled-card";
import { useRequest } from "@/components/shell/use-request";
import { useLeaveWarning } from "@/hooks/use-leave-warning";
import { api } from "@/lib/api-client";
import { FactWordings } from "./kept-wording";
import { noteKey } from "./use-wordings";

type Props = {
  notes: Note[];
  /** A note has been given this text, or deleted, and the page does not show that yet. */
  onChanging: (note: Note, text: string | null) => Promise<void>;
  onChanged: () => Promise<unknown>;
};

export function NotesCard({ notes, onChanging, onChanged }: Props) {
  const id = useId();
  const field = useRef<HTMLTextAreaElement>(null);
  const [text, setText] = useState("");
  const [editing, setEditing] = useState<Note | null>(null);
  const [removing, setRemoving] = useState<Note | null>(null);
  const { run, pending, error } = useRequest();
  const unsaved = text.trim() !== (editing?.text ?? "");
  useLeaveWarning({ onUnload: unsaved, onLink: unsaved });

  function start(note: Note | null) {
    setEditing(note);
    setText(note?.text ?? "");
    field.current?.focus();
  }

  async function remove(note: Note) {
    await api(`/api/notes/${note.id}`, { method: "DELETE" });
    await onChanging(note, null);
    await onChanged();
  }

  function save(event: FormEvent) {
    event.preventDefault();
    run(async () => {
      // Changed in place, so that a plan which pins the fact still does.
      if (editing) await api(`/api/notes/${editing.id}`, { method: "PATCH", json: { text } });
      else await api("/api/notes", { method: "POST", json: { text } });
      if (editing) await onChanging(editing, text);
      await onChanged();
      start(null);
    });
  }

  return (
    <TitledCard
      title="Facts in your own words"
      description="True things that your resume leaves out. Drafts may use them, whichever resume they are written from."
    >
      <ul className="divide-y border-y empty:hidden">
        {notes.map((note) => (
          <li key={note.id} className="py-1.5">
            <div className="flex items-start text-muted-foreground">
              <p className="wrap-anywhere flex-1 whitespace-pre-line py-2 text-foreground text-sm">{note.text}</p>
              <Button
                variant="ghost"
                size="icon"
                aria-label={`Edit: ${note.text}`}
                disabled={unsaved}
                onClick={() => start(note)}
              >
                <Pencil />
              </Button>
              <Button
                variant="ghost"
                size="icon"
                aria-label={`Remove: ${note.text}`}
                disabled={note.id === editing?.id}
                onClick={() => setRemoving(note)}
              >
                <X />
              </Button>
            </div>
            <FactWordings keys={[noteKey(note)]} />
          </li>
        ))}
      </ul>
      <form onSubmit={save} className="grid grid-cols-1 gap-2">
        <Label htmlFor={id}>{editing ? "Change this fact" : "A new fact"}</Label>
        <Textarea
          ref={field}
          id={id}
          placeholder="For example: I trained two new colleagues last spring."
          readOnly={pending}
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
        <RequestError error={error} />
        <div className="flex justify-end gap-2">
          {editing && (
            <Button variant="ghost" onClick={() => start(null)}>
              Cancel
            </Button>
          )}
          <Button type="submit" disabled={pending || !text.trim()}>
            {editing ? "Save fact" : "Add fact"}
          </Button>
        </div>
      </form>
      {removing && (
        <ConfirmDialog
          title="Remove this fact?"
          action="Remove fact"
          onConfirm={() => remove(removing)}
          onClose={() => setRemoving(null)}
        >
          “{removing.text}”
        </ConfirmDialog>
      )}
    </TitledCard>
  );
}
