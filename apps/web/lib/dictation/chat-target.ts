import { listFacts } from "@sincerely/core";
import { api } from "../api-client";
import type { ApplicationJson, ProfileJson } from "../api-types";
import type { Target } from "./model";

type Chat = {
  box: HTMLTextAreaElement;
  applicationId: string | null;
  showPartial: (text: string) => void;
  /** Reaches this chat's message after its box is gone. */
  changeUnsent: (change: (text: string) => string) => void;
};

async function knownTextFor(applicationId: string | null): Promise<string> {
  if (applicationId) return (await api<ApplicationJson>(`/api/applications/${applicationId}`)).language.knownText;
  const { resumes, notes } = await api<ProfileJson>("/api/profile");
  const own = resumes.flatMap(({ content: resume }) => [
    resume.name,
    resume.location,
    ...listFacts(resume).map(textOf),
  ]);
  return [...own, ...notes.map(textOf)].join("\n");
}

const textOf = ({ text }: { text: string }) => text;

export async function chatTarget({ box, applicationId, showPartial, changeUnsent }: Chat): Promise<Target> {
  const selection = () => [box.selectionStart, box.selectionEnd, box.value].join();
  const selectedAtStart = selection();
  return {
    // Without the names, dictation still works.
    knownText: await knownTextFor(applicationId).catch(() => ""),
    showPartial,
    insert(textFor) {
      if (!box.isConnected) {
        changeUnsent((before) => before + textFor({ before, after: "" }));
        return true;
      }
      // Words arrive late, so they replace only what was selected for them.
      const from = selection() === selectedAtStart ? box.selectionStart : box.selectionEnd;
      const to = box.selectionEnd;
      const text = textFor({ before: box.value.slice(0, from), after: box.value.slice(to) });
      if (text) insertUndoably(box, text, from, to);
      return true;
    },
  };
}

/** Only `execCommand` writes to a text area's undo history, and only while the area has the focus. */
function insertUndoably(box: HTMLTextAreaElement, text: string, from: number, to: number): void {
  const focused = document.activeElement;
  if (focused !== box) {
    // Keeps a phone's keyboard down.
    box.inputMode = "none";
    box.focus({ preventScroll: true });
  }
  selectAfresh(box, from, to);
  if (document.activeElement !== box || !document.execCommand("insertText", false, text)) {
    box.setRangeText(text, from, to, "end");
    box.dispatchEvent(new Event("input", { bubbles: true }));
  }
  selectAfresh(box, box.selectionEnd, box.selectionEnd);
  if (focused === box) return;
  box.blur();
  box.removeAttribute("inputmode");
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
}

/** A browser joins insertions into one undo step until the selection moves. */
function selectAfresh(box: HTMLTextAreaElement, from: number, to: number): void {
  box.setSelectionRange(0, box.value.length);
  box.setSelectionRange(from, to);
}
