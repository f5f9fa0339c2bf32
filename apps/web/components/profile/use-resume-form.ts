import type { Resume } from "@sincerely/core";
import { useEffect, useEffectEvent, useRef, useState } from "react";
import { useLeaveWarning } from "@/hooks/use-leave-warning";
import { api } from "@/lib/api-client";
import type { ResumeJson } from "@/lib/api-types";
import { listCopies, ownKey, removeCopy, writeCopy } from "@/lib/autosave/local-copies";
import { type EditForm, hasUnreadableDate, type ResumeForm, toForm, toResume } from "./resume-form";
import { createSaveQueue, type SaveState } from "./save-queue";

/** `basedOn` is when the resume that was corrected had last been saved. */
type Corrections = { label: string; content: Resume; basedOn: string };

function keepCorrections(id: string, value: Corrections): void {
  writeCopy("resume", { id, applicationId: null, value });
}

const dropCorrections = (id: string): void => removeCopy(ownKey("resume", id));

/** Hands over the corrections that an earlier page left unsaved in this browser. */
function takeCorrections(id: string): Corrections | null {
  const copy = listCopies<Corrections>("resume").find((candidate) => candidate.id === id);
  if (copy) removeCopy(copy.key);
  return copy?.value ?? null;
}

const CHANGED_SINCE =
  "You left corrections to this resume unsaved, and it has been saved since. Replace it with your corrected one?";

/** Keeps one resume's corrections saved. Key the component by the resume's id. */
export function useResumeForm(stored: ResumeJson, onSaved: (resume: ResumeJson) => void) {
  const [form, setForm] = useState(() => toForm(stored.label, stored.content));
  const [state, setState] = useState<SaveState>({ name: "saved" });
  const [removal, setRemoval] = useState<{ removed: string; before: ResumeForm } | null>(null);
  const shownVersion = useRef(stored.updatedAt);

  function report(next: SaveState) {
    if (next.name === "saved") dropCorrections(stored.id);
    setState(next);
  }

  const [queue] = useState(() =>
    createSaveQueue(async (edited: ResumeForm) => {
      const json = { label: edited.label.trim() || undefined, content: toResume(edited) };
      const saved = await api<ResumeJson>(`/api/resumes/${stored.id}`, { method: "PATCH", json });
      shownVersion.current = saved.updatedAt;
      onSaved(saved);
    }, report),
  );

  // A newer copy comes from an import or another tab. It never displaces edits that are still unsaved.
  useEffect(() => {
    if (stored.updatedAt <= shownVersion.current || !queue.isIdle()) return;
    shownVersion.current = stored.updatedAt;
    setForm(toForm(stored.label, stored.content));
    setRemoval(null);
  }, [stored, queue]);

  // The browser's Back button cannot be held up, so the save goes on after the page has gone.
  useEffect(() => {
    async function saveOnLeaving() {
      if (!(await queue.flush()))
        window.alert("Your last corrections to your resume could not be saved. Open Profile to try again.");
    }
    return () => void saveOnLeaving();
  }, [queue]);

  const badDate = hasUnreadableDate(form);
  useLeaveWarning({ onUnload: badDate || state.name !== "saved", onLink: badDate || state.name === "failed" });

  const edit: EditForm = (change, removed) => {
    const edited = { ...form, ...change };
    setRemoval(removed ? { removed, before: form } : null);
    setForm(edited);
    keepCorrections(stored.id, { label: edited.label, content: toResume(edited), basedOn: shownVersion.current });
    queue.push(edited);
  };

  const recover = useEffectEvent(() => {
    const left = takeCorrections(stored.id);
    if (!left) return;
    const corrected = toForm(left.label, left.content);
    if (left.label === form.label && JSON.stringify(toResume(corrected)) === JSON.stringify(toResume(form))) return;
    if (left.basedOn >= stored.updatedAt || window.confirm(CHANGED_SINCE)) edit(corrected);
  });
  useEffect(() => recover(), []);

  const undo = removal && { removed: removal.removed, restore: () => edit(removal.before) };
  return { form, edit, undo, state, badDate, flush: queue.flush, discard: queue.clear };
}

export type ResumeFormState = ReturnType<typeof useResumeForm>;
