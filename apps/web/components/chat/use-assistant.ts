import { Chat, useChat } from "@ai-sdk/react";
import type { ChatMessage, ChatRequest } from "@sincerely/ai";
import type { Progress } from "@sincerely/revise";
import type { DraftProgress, SaveJobResult } from "@sincerely/workspace";
import { DefaultChatTransport, getToolName, isToolUIPart } from "ai";
import { useEffect, useRef, useState } from "react";
import { refreshApplication } from "@/hooks/use-application";
import { refreshApplicationList } from "@/hooks/use-application-list";
import { ApiError, api, errorMessage, fetchOk } from "@/lib/api-client";
import type { ChatJson } from "@/lib/api-types";
import { flushDrafts } from "@/lib/autosave/open-drafts";

// Often enough to look alive, and well within the limit on requests.
const POLL_MS = 1_500;
// A Stop can overtake the message that it is meant for, so it is said again until the reply ends.
const STOP_TRIES = 5;
const STOP_AGAIN_MS = 800;

const pause = (ms: number) => new Promise((resume) => setTimeout(resume, ms));

const loadChat = (applicationId: string | null) =>
  api<ChatJson>(applicationId ? `/api/chat?applicationId=${applicationId}` : "/api/chat");

/** The chat as it stands, again and again until its reply has ended. */
async function* watchChat(applicationId: string | null, first: ChatJson): AsyncGenerator<ChatJson> {
  let chat = first;
  yield chat;
  while (chat.inProgress) {
    await pause(POLL_MS);
    chat = await loadChat(applicationId);
    yield chat;
  }
}

/** Asks the server to stop a reply. Settles once it has ended, or asking has not helped. */
async function stopReply(messageId: string, hasEnded: () => boolean): Promise<void> {
  for (let tries = 0; tries < STOP_TRIES && !hasEnded(); tries++) {
    await api(`/api/chat?messageId=${encodeURIComponent(messageId)}`, { method: "DELETE" }).catch(() => {});
    await pause(STOP_AGAIN_MS);
  }
}

export type Outgoing = Pick<ChatRequest, "id" | "text" | "confirmedAs" | "writer">;

/** The reply that this page is waiting for. */
type AwaitedReply = { messageId: string; stopping: boolean };

type Options = Pick<ChatRequest, "applicationId" | "draftId"> & {
  onMove: (applicationId: string) => void;
  onProgress: (progress: DraftProgress) => void;
  onRevising: (progress: Progress) => void;
  /** Called once the application on the page reflects the result. */
  onToolResult: (toolName: string, result: unknown) => void;
  onEnd: () => void;
};

const UNSAVED_EDITS = "Your latest edits to the draft are not saved yet, so this was not sent. Check the draft first.";

// The server holds the history, so a request carries only the new message.
const transport = new DefaultChatTransport<ChatMessage>({
  prepareSendMessagesRequest: ({ body = {} }) => ({ body }),
  fetch: (_address, request) => fetchOk("/api/chat", { ...request, method: "POST" }),
});

const resultsOf = (reply?: ChatMessage) =>
  (reply?.parts ?? []).filter(isToolUIPart).filter((part) => part.state === "output-available");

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
  /** While a reply streams: the message that it follows, and the tool calls whose results have been passed on. */
  const streaming = useRef<{ after?: string; reported: Set<string> }>(null);
  const [chat] = useState(
    () =>
      new Chat<ChatMessage>({
        transport,
        onData(part) {
          reportResults();
          if (part.type === "data-draft") inOrder(() => latest.current?.onProgress(part.data));
          if (part.type === "data-revision") inOrder(() => latest.current?.onRevising(part.data));
        },
      }),
  );
  const { messages, setMessages } = useChat({ chat });
  useEffect(reportResults);
  const [sending, setSending] = useState(false);
  const [history, setHistory] = useState<"loading" | "loaded" | Error>("loading");

  /** A result waits for its application to load, and the draft text that follows must not overtake it. */
  function inOrder(event: () => void | Promise<void>) {
    turn.current.events = turn.current.events.then(event);
  }

  /** The SDK has no callback for the result of a tool that ran on the server. */
  function reportResults() {
    const { after, reported } = streaming.current ?? {};
    if (!reported || chat.lastMessage?.id === after) return;
    for (const part of resultsOf(chat.lastMessage)) {
      if (!reported.has(part.toolCallId)) inOrder(() => handleResult(getToolName(part), part.output));
      reported.add(part.toolCallId);
    }
  }

  async function handleResult(toolName: string, result: unknown) {
    const saved = toolName === "saveJob" ? (result as SaveJobResult) : null;
    if (saved?.ok) turn.current.applicationId = saved.applicationId;
    if (saved || toolName === "correctJob") void refreshApplicationList();
    if (turn.current.applicationId) await refreshApplication(turn.current.applicationId);
    if (saved?.ok) latest.current?.onMove(saved.applicationId);
    latest.current?.onToolResult(toolName, result);
  }

  async function awaitReply(messageId: string, wait: (reply: AwaitedReply) => Promise<void>) {
    awaited.current = { messageId, stopping: false };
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
    if (awaited.current === reply) await chat.stop();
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
    for (const part of resultsOf(reply)) latest.current?.onToolResult(getToolName(part), part.output);
  }

  async function loadHistory() {
    const fail = (error: unknown) => setHistory(error instanceof Error ? error : new Error(errorMessage(error)));
    try {
      const stored = await loadChat(turn.current.applicationId);
      setMessages(stored.messages);
      setHistory("loaded");
      if (stored.inProgress && !awaited.current)
        awaitReply(stored.inProgress.messageId, () => follow(stored)).catch(fail);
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
  async function stream(body: ChatRequest, awaiting: AwaitedReply): Promise<Error | undefined> {
    const { id, text } = body;
    const shown = chat.messages;
    const isRetry = shown.some((message) => message.id === id);
    streaming.current = { after: shown.at(-1)?.id, reported: new Set() };
    const replied = isRetry
      ? chat.regenerate({ messageId: id, body })
      : chat.sendMessage({ id, role: "user", parts: [{ type: "text", text }] }, { body });
    // The SDK drops the reply that broke off, but the server keeps it.
    if (isRetry) setMessages(shown);
    await replied;
    reportResults();
    streaming.current = null;
    return awaiting.stopping ? undefined : chat.error;
  }

  async function exchange(outgoing: Outgoing, awaiting: AwaitedReply) {
    // History that arrived later would replace the message being sent.
    await firstLoad.current;
    const { applicationId, draftId } = latest.current ?? options;
    if (applicationId && !(await flushDrafts(applicationId))) throw new ApiError(0, "unsaved", UNSAVED_EDITS);

    turn.current = { applicationId, events: Promise.resolve() };
    const earlier = chat.messages;
    const error = await stream({ ...outgoing, applicationId, draftId }, awaiting);
    await turn.current.events;

    // The browser reports a broken connection as a TypeError. The reply may well be going on without it.
    const stored = error instanceof TypeError ? await loadChat(turn.current.applicationId).catch(() => null) : null;
    if (stored?.inProgress) return follow(stored);
    if (error instanceof ApiError) setMessages(earlier);
    if (turn.current.applicationId !== applicationId) await showEarlierMessages(outgoing.id);
    if (error) throw error;
  }

  /** Throws an `ApiError` when the message never arrived, and any other error when the reply broke off. */
  const send = (outgoing: Outgoing) => awaitReply(outgoing.id, (awaiting) => exchange(outgoing, awaiting));

  return { messages, history, loadHistory, sending, send, stop };
}

export type Assistant = ReturnType<typeof useAssistant>;
