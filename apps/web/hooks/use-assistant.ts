import { useChat } from "@ai-sdk/react";
import type { ChatMessage, ChatRequest, DraftProgress, SaveJobResult } from "@sincerely/ai";
import { generateId } from "ai";
import { useEffect, useRef, useState } from "react";
import { AssistantTransport, type StreamEvent } from "@/components/chat/assistant-transport";
import { ApiError, api, errorMessage } from "@/lib/api-client";
import type { ChatJson } from "@/lib/api-types";
import { flushDrafts } from "@/lib/autosave/open-drafts";
import { refreshApplication } from "./use-application";
import { refreshApplicationList } from "./use-application-list";

export type Outgoing = Pick<ChatRequest, "text" | "confirmedAs">;

type Options = Pick<ChatRequest, "applicationId" | "draftId"> & {
  onMove: (applicationId: string) => void;
  onProgress: (progress: DraftProgress) => void;
  /** Called once the application on the page reflects the result. */
  onToolResult: (toolName: string, result: unknown) => void;
  onEnd: () => void;
};

const RENDER_EVERY_MS = 50;
const UNSAVED_EDITS = "Your latest edits to the draft are not saved yet, so this was not sent. Check the draft first.";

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

  const turn = useRef({ applicationId: options.applicationId, events: Promise.resolve(), error: null as Error | null });
  const [sending, setSending] = useState(false);
  const [history, setHistory] = useState<"loading" | "loaded" | Error>("loading");

  async function handle(event: StreamEvent) {
    if (event.type === "progress") return latest.current?.onProgress(event.progress);
    const saved = event.toolName === "saveJob" ? (event.result as SaveJobResult) : null;
    if (saved?.ok) turn.current.applicationId = saved.applicationId;
    if (saved || event.toolName === "correctJob") void refreshApplicationList();
    if (turn.current.applicationId) await refreshApplication(turn.current.applicationId);
    if (saved?.ok) latest.current?.onMove(saved.applicationId);
    latest.current?.onToolResult(event.toolName, event.result);
  }

  const [transport] = useState(
    () =>
      new AssistantTransport((event) => {
        turn.current.events = turn.current.events.then(() => handle(event));
      }),
  );
  const chat = useChat<ChatMessage>({
    transport,
    experimental_throttle: RENDER_EVERY_MS,
    onError(error) {
      turn.current.error = error;
    },
  });

  async function loadHistory() {
    try {
      chat.setMessages(await loadMessages(turn.current.applicationId));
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
    chat.setMessages((shown) => [...stored.slice(0, position(stored)), ...shown.slice(position(shown))]);
  }

  async function exchange(outgoing: Outgoing, id: string) {
    // History that arrived later would replace the message being sent.
    await firstLoad.current;
    const { applicationId, draftId } = latest.current ?? options;
    if (applicationId && !(await flushDrafts(applicationId))) throw new ApiError(0, "unsaved", UNSAVED_EDITS);

    turn.current = { applicationId, events: Promise.resolve(), error: null };
    const body: ChatRequest = { ...outgoing, applicationId, draftId, id };
    await chat.sendMessage({ id, role: "user", parts: [{ type: "text", text: outgoing.text }] }, { body });
    await turn.current.events;
    latest.current?.onEnd();

    const { error } = turn.current;
    if (error instanceof ApiError) chat.setMessages((messages) => messages.filter((message) => message.id !== id));
    if (turn.current.applicationId !== applicationId) await showEarlierMessages(id);
    if (error) throw error;
  }

  /** Throws an `ApiError` when the message never arrived, and any other error when the reply broke off. */
  async function send(outgoing: Outgoing) {
    setSending(true);
    await exchange(outgoing, generateId()).finally(() => setSending(false));
  }

  return { messages: chat.messages, history, loadHistory, sending, send, stop: chat.stop };
}

export type Assistant = ReturnType<typeof useAssistant>;
