import type { ChatMessage, ChatRequest, DraftProgress, SaveJobResult } from "@sincerely/ai";
import type { Progress } from "@sincerely/revise";
import { useEffect, useRef, useState } from "react";
import type { StreamEvent } from "@/components/chat/assistant-transport";
import { ApiError, api, errorMessage } from "@/lib/api-client";
import type { ChatJson } from "@/lib/api-types";
import { flushDrafts } from "@/lib/autosave/open-drafts";
import { refreshApplication } from "./use-application";
import { refreshApplicationList } from "./use-application-list";

export type Outgoing = Pick<ChatRequest, "id" | "text" | "confirmedAs">;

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

const loadMessages = async (applicationId: string | null) =>
  (await api<ChatJson>(applicationId ? `/api/chat?applicationId=${applicationId}` : "/api/chat")).messages;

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
  const stopper = useRef<AbortController>(null);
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

  async function loadHistory() {
    try {
      setMessages(await loadMessages(turn.current.applicationId));
      setHistory("loaded");
    } catch (error) {
      setHistory(error instanceof Error ? error : new Error(errorMessage(error)));
    }
  }
  const firstLoad = useRef<Promise<void>>(null);
  useEffect(() => {
    firstLoad.current ??= loadHistory();
  });

  /** After a move. The reply stays as it streamed, because the server may still be storing one that was stopped. */
  async function showEarlierMessages(id: string) {
    const stored = await loadMessages(turn.current.applicationId).catch(() => []);
    const position = (messages: ChatMessage[]) =>
      Math.max(
        0,
        messages.findIndex((message) => message.id === id),
      );
    setMessages((shown) => [...stored.slice(0, position(stored)), ...shown.slice(position(shown))]);
  }

  /** Settles with what went wrong, if anything did. Being stopped by the user is not a failure. */
  async function stream(request: ChatRequest, signal: AbortSignal): Promise<unknown> {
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
      .catch((error: unknown) => (signal.aborted ? null : error));
  }

  async function exchange(outgoing: Outgoing, signal: AbortSignal) {
    // History that arrived later would replace the message being sent.
    await firstLoad.current;
    const { applicationId, draftId } = latest.current ?? options;
    if (applicationId && !(await flushDrafts(applicationId))) throw new ApiError(0, "unsaved", UNSAVED_EDITS);

    turn.current = { applicationId, events: Promise.resolve() };
    const { id, text } = outgoing;
    const asked: ChatMessage = { id, role: "user", parts: [{ type: "text", text }] };
    setMessages((shown) => (shown.some((message) => message.id === id) ? shown : [...shown, asked]));
    const error = await stream({ ...outgoing, applicationId, draftId }, signal);
    await turn.current.events;
    latest.current?.onEnd();

    if (error instanceof ApiError) setMessages((shown) => shown.filter((message) => message !== asked));
    if (turn.current.applicationId !== applicationId) await showEarlierMessages(id);
    if (error) throw error;
  }

  /** Throws an `ApiError` when the message never arrived, and any other error when the reply broke off. */
  async function send(outgoing: Outgoing) {
    setSending(true);
    stopper.current = new AbortController();
    await exchange(outgoing, stopper.current.signal).finally(() => setSending(false));
  }

  return { messages, history, loadHistory, sending, send, stop: () => stopper.current?.abort() };
}

export type Assistant = ReturnType<typeof useAssistant>;
