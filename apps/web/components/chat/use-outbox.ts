import { MAX_PASTE_CHARACTERS } from "@sincerely/core";
import { type SetStateAction, useEffect, useEffectEvent, useRef, useState } from "react";
import { useLeaveWarning } from "@/hooks/use-leave-warning";
import { ApiError, api, mayPassLater } from "@/lib/api-client";
import type { ResumeJson } from "@/lib/api-types";
import { dropUndelivered, keepUndelivered, listUndelivered } from "@/lib/autosave/undelivered";
import { pendingQuestion } from "../application/suggestions";
import type { Route } from "./route-message";
import type { Assistant, Outgoing } from "./use-assistant";

/** Where a message went instead of being sent. */
export type Detour =
  Exclude<Route, { to: "assistant" }> | { to: "resume"; text: string } | { to: "review"; resume: ResumeJson };
/** `inReply`: the server was reached, and its reply ended in this error. */
type Failure = { error: unknown; outgoing?: Outgoing; inReply?: boolean };

const LONGEST_TYPED_STEP = 150;

const TOO_LONG = `A message can have ${MAX_PASTE_CHARACTERS.toLocaleString("en")} characters. Paste only the part that matters.`;
const NOT_LOADED = "Sincerely could not be reached. Check that it is running, then send your message again.";
const CUT_OFF = "The reply was cut off. Check that Sincerely is running, then try again.";

/** Loaded late: the rules that tell a post from a sample are not needed to draw the page. */
export const loadRouter = () => import("./route-message").catch(() => null);

// Kept in memory only, since it may be a writing sample. The opening chat's is under null.
const unsent = new Map<string | null, string>();
const openBoxes = new Map<string | null, (change: (text: string) => string) => void>();

/** Changes what is waiting in a chat's message box, whether or not that chat is open. */
export function changeUnsent(applicationId: string | null, change: (text: string) => string): void {
  const changeOpen = openBoxes.get(applicationId);
  if (changeOpen) changeOpen(change);
  else unsent.set(applicationId, change(unsent.get(applicationId) ?? ""));
}

// `crypto.randomUUID` is missing on a page that is served over plain HTTP.
const newMessageId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** The text in the message box, and its way out: to the assistant, to a dialog, or back into the box. */
export function useOutbox(assistant: Assistant, applicationId: string | null) {
  const [text, setText] = useState(() => unsent.get(applicationId) ?? "");
  const [detour, setDetour] = useState<Detour | null>(null);
  const [failure, setFailure] = useState<Failure | null>(null);
  const [notice, setNotice] = useState<string | null>(null);

  const takeUnsent = useEffectEvent(() => unsent.delete(applicationId));
  const keepUnsent = useEffectEvent(() => void (text && unsent.set(applicationId, text)));
  useEffect(() => {
    takeUnsent();
    return () => keepUnsent();
  }, []);
  useEffect(() => {
    openBoxes.set(applicationId, setText);
    return () => void openBoxes.delete(applicationId);
  }, [applicationId]);

  const restoreUndelivered = useEffectEvent(() => {
    const messages = listUndelivered(applicationId);
    setText((now) => [...messages.filter((message) => !now.includes(message)), now].filter(Boolean).join("\n\n"));
  });
  useEffect(() => restoreUndelivered(), []);
  // However long, what came a few words at a time was typed, and is no paste to ask about.
  const [wasPasted, lastLength] = [useRef(false), useRef(0)];
  useEffect(() => {
    wasPasted.current = text !== "" && (wasPasted.current || text.length - lastLength.current > LONGEST_TYPED_STEP);
    lastLength.current = text.length;
  });
  useLeaveWarning({ onUnload: text.trim() !== "", onLink: false });

  function changeText(changed: SetStateAction<string>) {
    if (changed === "") dropUndelivered(applicationId);
    setText(changed);
  }

  /** Dictation brings whole sentences at once, and they are no paste either. */
  function takeDictated(changed: string) {
    lastLength.current = changed.length;
    changeText(changed);
  }

  /** The text in the box was used by a dialog. */
  function settle(outcome: string) {
    changeText("");
    setNotice(outcome);
  }

  /** A message that is tried again keeps its id, so the chat holds it once. */
  async function deliver(message: Omit<Outgoing, "id"> | Outgoing) {
    if (assistant.sending) return;
    const outgoing = { id: newMessageId(), ...message };
    const typed = text.trim() === outgoing.text;
    setFailure(null);
    setNotice(null);
    setDetour(null);
    if (typed) changeText("");
    try {
      await assistant.send(outgoing);
      dropUndelivered(applicationId, outgoing.text);
    } catch (error) {
      const cutOff = error instanceof TypeError;
      setFailure({
        error: cutOff ? new Error(CUT_OFF) : error,
        outgoing,
        inReply: !cutOff && !(error instanceof ApiError),
      });
      if (!typed) return;
      if (error instanceof ApiError) setText((since) => [outgoing.text, since].filter(Boolean).join("\n\n"));
      if (error instanceof ApiError && mayPassLater(error)) keepUndelivered(applicationId, outgoing.text);
    }
  }

  /** Sends again what got no answer. Only the writer that is named now is used. */
  async function resend(message: Omit<Outgoing, "id"> | Outgoing, writer?: Outgoing["writer"]) {
    // The stored chat does not keep the answer to "What did you paste?".
    const wasAskedAbout = (await loadRouter())?.routeMessage(message.text).to === "question";
    await deliver({ ...(wasAskedAbout && { confirmedAs: "message" }), ...message, writer });
  }

  async function submit() {
    const message = text.trim();
    if (!message || assistant.sending) return;
    if (message.length > MAX_PASTE_CHARACTERS) return setFailure({ error: new Error(TOO_LONG) });
    const route = (await loadRouter())?.routeMessage(message, pendingQuestion(assistant.messages)?.topic);
    if (!route) return setFailure({ error: new Error(NOT_LOADED) });
    if (route.to === "assistant") return deliver({ text: message });
    if (route.to === "question" && !route.looksLikeResume && !wasPasted.current)
      return deliver({ text: message, confirmedAs: "message" });
    setFailure(null);
    setDetour(route);
  }

  /** Sends a file's text as a post. One that looks like a resume is asked about first, as a paste is. */
  async function submitFile(file: File) {
    setFailure(null);
    try {
      const post = (await api<{ text: string }>("/api/post-text", { method: "POST", body: file })).text.trim();
      const route = (await loadRouter())?.routeMessage(post);
      if (route?.to !== "question" || !route.looksLikeResume)
        return await deliver({ text: post, confirmedAs: "job-post" });
      setText((typed) => [typed, post].filter(Boolean).join("\n\n"));
      setDetour(route);
    } catch (error) {
      setFailure({ error });
    }
  }

  return {
    applicationId,
    text,
    setText: changeText,
    takeDictated,
    detour,
    setDetour,
    failure,
    notice,
    settle,
    submit,
    submitFile,
    deliver,
    resend,
  };
}

export type Outbox = ReturnType<typeof useOutbox>;
