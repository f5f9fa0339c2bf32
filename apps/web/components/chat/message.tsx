import type { ChatMessage } from "@sincerely/ai";
import { countWords } from "@sincerely/prose";
import { ChevronDown, ClipboardList } from "lucide-react";
import { memo } from "react";
import type { CanvasTab } from "@/hooks/use-canvas-sync";
import { isToolPart, ToolView } from "./tool-view";
import { textOf } from "./unfinished";

// About eight lines of a bubble. Anything longer was pasted, and would push the conversation off the screen.
const COLLAPSE_AT_CHARACTERS = 400;

type Props = { message: ChatMessage; streaming: boolean; onOpen: (tab: CanvasTab) => void };

export const Message = memo(function Message({ message, streaming, onOpen }: Props) {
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
