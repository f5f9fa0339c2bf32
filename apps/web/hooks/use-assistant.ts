import type { ChatMessage, ChatRequest } from "@sincerely/ai";
import type { Progress } from "@sincerely/revise";
import type { DraftProgress, SaveJobResult } from "@sincerely/workspace";
import { useEffect, useRef, useState } from "react";
import type { StreamEvent } from "@/components/chat/assistant-transport";
import { ApiError, errorMessage } from "@/lib/api-client";
import type { ChatJson } from "@/lib/api-types";
import { flushDrafts } from "@/lib/autosave/open-drafts";
import { loadChat, stopReply, watchChat } from "./reply-on-server";
import { refreshApplication } from "./use-application";
import { refreshApplicationList } from "./use-application-list";

export type Outgoing = Pick<ChatRequest, "id" | "text" | "confirmedAs" | "writer">;

/** The reply that this page is waiting for. */
type AwaitedReply = { messageId: string; stopping: boolean; connection: AbortController };

type Options = Pick<ChatRequest, "applicationId" | "draftId"> & {
  onMove: (applicationId: string) => void;
  onProgress: (progress: DraftProgress) => void;
  onRevising: (progress: Progress) => void;
  /** Called once the application on the page reflects the result. */
  onToolResult: (toolName: string, result: unknown) => void;
  onEnd: () => void;
};

const UNSAVED_EDITS = "Your latest edits to the draft are not saved yet, so this was not sent. Check the draft first.";

export const NOT_LOADED = "Sincerely could not be reached. Check that it is running, then send your message again.";

/** Loaded late: the AI SDK and its schemas would be over a third of the page's script. */
export const loadTransport = () => import("@/components/chat/assistant-transport").catch(() => null);

/** One conversation: its history, the reply that is streaming, and what that reply does to the rest of the screen. */
export function useAssistant(options: Options) {
  const latest = useRef<Options | null>(options);
  useEffect(() => {
    latest.current = options;
    return () => {
      latest.current = null;
    };
  });

  const turn = useRef({ applicationId: options.applicationId, events: Promise.resolve() });
  const awaited = useRef<AwaitedReply>(null);
  const [messages, setMessages] = useState<ChatMessage[]>([]);
  const [sending, setSending] = useState(false);
  const [history, setHistory] = useState<"loading" | "loaded" | Error>("loading");

  async function handle(event: StreamEvent) {
    if (event.type === "progress") return latest.current?.onProgress(event.progress);
    if (event.type === "revising") return latest.current?.onRevising(event.progress);
    const saved = event.toolName === "saveJob" ? (event.result as SaveJobResult) : null;
    if (saved?.ok) turn.current.applicationId = saved.applicationId;
    if (saved || event.toolName === "correctJob") void refreshApplicationList();
    if (turn.current.applicationId) await refreshApplication(turn.current.applicationId);
    if (saved?.ok) latest.current?.onMove(saved.applicationId);
    latest.current?.onToolResult(event.toolName, event.result);
  }

  async function awaitReply(messageId: string, wait: (reply: AwaitedReply) => Promise<void>) {
    awaited.current = { messageId, stopping: false, connection: new AbortController() };
    setSending(true);
    await wait(awaited.current).finally(() => {
      awaited.current = null;
      latest.current?.onEnd();
      setSending(false);
    });
  }

  async function stop() {
    const reply = awaited.current;
    if (!reply || reply.stopping) return;
    reply.stopping = true;
    await stopReply(reply.messageId, () => awaited.current !== reply);
    reply.connection.abort();
    reply.stopping = false;
  }

  /** Keeps up with a reply whose stream this page does not have, after a reload or a broken connection. */
  async function follow(first: ChatJson) {
    const { applicationId } = turn.current;
    let stored = first.messages;
    for await (const { messages, inProgress } of watchChat(applicationId, first)) {
      if (!latest.current) return;
      if (inProgress?.draft) latest.current.onProgress(inProgress.draft);
      stored = messages;
    }
    void refreshApplicationList();
    if (applicationId) await refreshApplication(applicationId);
    setMessages(stored);
    const reply = stored.at(-1);
    if (reply?.id === first.messages.at(-1)?.id) return;
    for (const part of reply?.parts ?? []) {
      if ("output" in part) latest.current?.onToolResult(part.type.replace("tool-", ""), part.output);
    }
  }

  async function loadHistory() {
    const fail = (error: unknown) => setHistory(error instanceof Error ? error : new Error(errorMessage(error)));
    try {
      const chat = await loadChat(turn.current.applicationId);
      setMessages(chat.messages);
      setHistory("loaded");
      if (chat.inProgress && !awaited.current) awaitReply(chat.inProgress.messageId, () => follow(chat)).catch(fail);
    } catch (error) {
      fail(error);
    }
  }
  const firstLoad = useRef<Promise<void>>(null);
  useEffect(() => {
    firstLoad.current ??= loadHistory();
  });

  /** After a move. The reply stays as it streamed, because the server may still be storing one that was stopped. */
  async function showEarlierMessages(id: string) {
    const stored = (await loadChat(turn.current.applicationId).catch(() => null))?.messages ?? [];
    const position = (messages: ChatMessage[]) =>
      Math.max(
        0,
        messages.findIndex((message) => message.id === id),
      );
    setMessages((shown) => [...stored.slice(0, position(stored)), ...shown.slice(position(shown))]);
  }

  /** Settles with what went wrong, if anything did. Being stopped by the user is not a failure. */
  async function stream(request: ChatRequest, awaiting: AwaitedReply): Promise<unknown> {
    const { signal } = awaiting.connection;
    const transport = await loadTransport();
    if (!transport) return new ApiError(0, "unreachable", NOT_LOADED);
    return transport
      .streamReply(request, {
        signal,
        onEvent(event) {
          turn.current.events = turn.current.events.then(() => handle(event));
        },
        onReply: (reply) => setMessages((shown) => [...shown.filter(({ id }) => id !== reply.id), reply]),
      })
      .catch((error: unknown) => (awaiting.stopping || signal.aborted ? null : error));
  }

  async function exchange(outgoing: Outgoing, awaiting: AwaitedReply) {
    // History that arrived later would replace the message being sent.
    await firstLoad.current;
    const { applicationId, draftId } = latest.current ?? options;
    if (applicationId && !(await flushDrafts(applicationId))) throw new ApiError(0, "unsaved", UNSAVED_EDITS);

    turn.current = { applicationId, events: Promise.resolve() };
    const { id, text } = outgoing;
    const asked: ChatMessage = { id, role: "user", parts: [{ type: "text", text }] };
    setMessages((shown) => (shown.some((message) => message.id === id) ? shown : [...shown, asked]));
    const error = await stream({ ...outgoing, applicationId, draftId }, awaiting);
    await turn.current.events;

    // The browser reports a broken connection as a TypeError. The reply may well be going on without it.
    const chat = error instanceof TypeError ? await loadChat(turn.current.applicationId).catch(() => null) : null;
    if (chat?.inProgress) return follow(chat);
    if (error instanceof ApiError) setMessages((shown) => shown.filter((message) => message !== asked));
    if (turn.current.applicationId !== applicationId) await showEarlierMessages(id);
    if (error) throw error;
  }

  /** Throws an `ApiError` when the message never arrived, and any other error when the reply broke off. */
  const send = (outgoing: Outgoing) => awaitReply(outgoing.id, (awaiting) => exchange(outgoing, awaiting));

  return { messages, history, loadHistory, sending, send, stop };
}

export type Assistant = ReturnType<typeof useAssistant>;
