import type { ChatMessage } from "@sincerely/ai";
import { countWords } from "@sincerely/prose";
import { Alert } from "@sincerely/ui/alert";
import { Button } from "@sincerely/ui/button";
import { Skeleton } from "@sincerely/ui/skeleton";
import { Spinner } from "@sincerely/ui/spinner";
import { ChevronDown, ClipboardList } from "lucide-react";
import { memo, useEffect, useRef } from "react";
import type { CanvasTab } from "@/hooks/use-canvas-sync";
import type { Suggestion } from "../application/suggestions";
import { type Writing, WritingProgress } from "../canvas/writing-progress";
import { RequestError } from "../shell/request-error";
import { Composer } from "./composer";
import { ReadingOffer } from "./reading-offer";
import { isToolPart, ToolView } from "./tool-view";
import { findUnfinished, textOf } from "./unfinished";
import type { Assistant } from "./use-assistant";
import type { Outbox } from "./use-outbox";
import { Welcome } from "./welcome";

// Someone who has scrolled further up than this is reading, and must not be pulled back down.
const FOLLOW_WITHIN_PX = 80;

const isWritingDraft = (part: ChatMessage["parts"][number]) =>
  part.type.startsWith("tool-generate") && "state" in part && part.state === "input-available";

type Props = {
  assistant: Assistant;
  outbox: Outbox;
  opening: boolean;
  writing: Writing;
  suggestions: Suggestion[];
  offersReading: boolean;
  onOpen: (tab: CanvasTab) => void;
};

export function Chat({ assistant, outbox, opening, writing, suggestions, offersReading, onOpen }: Props) {
  const { messages, history, sending } = assistant;
  const { failure } = outbox;
  const retry = failure?.inReply ? undefined : failure?.outgoing;
  const last = messages.at(-1);
  const isDrafting = writing.draft !== null || last?.parts.some(isWritingDraft);
  const isSpeaking = last?.role === "assistant" && last.parts.some(({ type }) => type !== "step-start");
  const box = useRef<HTMLTextAreaElement>(null);
  const scroller = useRef<HTMLDivElement>(null);
  const following = useRef(true);

  useEffect(() => {
    if (sending && messages.at(-1)?.role === "user") following.current = true;
    if (following.current && messages.length > 0) scroller.current?.scrollTo({ top: scroller.current.scrollHeight });
  }, [messages, sending]);

  return (
    <section aria-label="Chat" className="flex h-full flex-col text-sm">
      <div
        ref={scroller}
        className="relative flex min-h-0 flex-1 flex-col gap-6 overflow-y-auto p-5 *:mx-auto *:w-full *:max-w-xl"
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
          following.current = scrollHeight - scrollTop - clientHeight < FOLLOW_WITHIN_PX;
        }}
      >
        {opening && (
          <Welcome
            message={outbox.text}
            onAddResume={() => outbox.setDetour({ to: "resume", text: "" })}
            onReview={(resume) => outbox.setDetour({ to: "review", resume })}
            onSamplePost={(post) => {
              outbox.setText(post);
              box.current?.focus();
            }}
          />
        )}
        {history === "loading" && !opening && <Skeleton className="h-24" />}
        {history instanceof Error && <RequestError error={history} onRetry={assistant.loadHistory} />}
        {history !== "loading" && (
          <div role="log" aria-label="Conversation" aria-busy={sending} className="flex flex-col gap-5">
            {messages.map((message) => (
              <Message key={message.id} message={message} streaming={sending && message === last} onOpen={onOpen} />
            ))}
            {sending && isDrafting && <WritingProgress {...writing} />}
            {sending && !isDrafting && !isSpeaking && (
              <p className="flex items-center gap-2.5 text-muted-foreground">
                <Spinner /> Thinking…
              </p>
            )}
          </div>
        )}
        {offersReading && history === "loaded" && !sending && <ReadingOffer />}
      </div>

      <div className="mx-auto grid w-full max-w-[38.5rem] gap-2.5 px-4 pt-1 pb-4">
        {outbox.notice && <Alert variant="success">{outbox.notice}</Alert>}
        <RequestError error={failure?.error} onRetry={retry && (() => outbox.deliver(retry))} />
        {!sending && history === "loaded" && <WaysOn messages={messages} outbox={outbox} />}
        <div className="flex flex-wrap gap-1.5 empty:hidden">
          {suggestions.map(({ label, choose }) => (
            <Button
              key={label}
              size="sm"
              variant="outline"
              className="wrap-anywhere h-auto min-h-8 shrink whitespace-normal rounded-2xl py-1 text-left font-normal text-[0.8125rem]"
              aria-disabled={sending}
              onClick={choose}
            >
              {label}
            </Button>
          ))}
        </div>
        <Composer
          ref={box}
          outbox={outbox}
          placeholder={opening ? "Paste a job post here" : "Ask, or paste a post"}
          onStop={sending ? assistant.stop : null}
        />
      </div>
    </section>
  );
}

/** After a reply that failed or never came. The writer changes only when the user picks the other one. */
function WaysOn({ messages, outbox }: { messages: ChatMessage[]; outbox: Outbox }) {
  const { failure } = outbox;
  const unfinished = findUnfinished(messages);
  const request = failure ? failure.inReply && failure.outgoing : unfinished?.request;
  if (!request) return null;
  return (
    <div className="flex flex-wrap gap-1.5">
      {!failure && unfinished?.why === "no-reply" && (
        <p className="w-full text-muted-foreground">Your last message was kept, but has no reply.</p>
      )}
      <Button size="sm" onClick={() => outbox.resend(request)}>
        Try again
      </Button>
      <Button size="sm" variant="outline" onClick={() => outbox.resend(request, "built-in")}>
        Use the built-in writer
      </Button>
    </div>
  );
}

// About eight lines of a bubble. Anything longer was pasted, and would push the conversation off the screen.
const COLLAPSE_AT_CHARACTERS = 400;

type MessageProps = { message: ChatMessage; streaming: boolean; onOpen: (tab: CanvasTab) => void };

const Message = memo(function Message({ message, streaming, onOpen }: MessageProps) {
  if (message.role === "user") return <UserMessage text={textOf(message)} />;
  return (
    <div className="grid gap-2.5">
      <span className="sr-only">Sincerely:</span>
      {message.parts.map((part, index) => {
        const key = `${message.id}-${index}`;
        if (isToolPart(part))
          return <ToolView key={key} messageId={message.id} part={part} streaming={streaming} onOpen={onOpen} />;
        if (part.type !== "text" || !part.text.trim()) return null;
        return (
          <p key={key} className="wrap-anywhere whitespace-pre-wrap leading-relaxed">
            {part.text.trim()}
          </p>
        );
      })}
    </div>
  );
});

function UserMessage({ text }: { text: string }) {
  const bubble = "ml-auto max-w-[88%] rounded-2xl rounded-br-md bg-accent";
  if (text.length <= COLLAPSE_AT_CHARACTERS) {
    return (
      <p className={`${bubble} wrap-anywhere whitespace-pre-wrap px-3.5 py-2`}>
        <span className="sr-only">You: </span>
        {text}
      </p>
    );
  }
  return (
    <details className={`${bubble} group w-full`}>
      <summary className="flex cursor-pointer list-none items-center gap-3 rounded-2xl px-3.5 py-2.5">
        <ClipboardList className="size-4 shrink-0 text-muted-foreground" />
        <span className="grid min-w-0 flex-1">
          <span className="truncate font-medium">{text.slice(0, COLLAPSE_AT_CHARACTERS).split("\n", 1)[0]}</span>
          <span className="text-muted-foreground text-xs">
            You pasted {countWords(text).toLocaleString("en")} words
          </span>
        </span>
        <ChevronDown className="size-4 shrink-0 text-muted-foreground group-open:rotate-180" />
      </summary>
      <p className="wrap-anywhere whitespace-pre-wrap px-3.5 pb-3 text-[0.8125rem] leading-relaxed">{text}</p>
    </details>
  );
}
