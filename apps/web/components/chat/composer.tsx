import { Button } from "@sincerely/ui/button";
import { ArrowUp, Square } from "lucide-react";
import type { KeyboardEvent, Ref } from "react";
import { loadTransport } from "@/hooks/use-assistant";
import { loadRouter, type Outbox } from "@/hooks/use-outbox";

type Props = { ref: Ref<HTMLTextAreaElement>; outbox: Outbox; placeholder: string; onStop: (() => void) | null };

export function Composer({ ref, outbox, placeholder, onStop }: Props) {
  function sendOnEnter(event: KeyboardEvent) {
    if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    void outbox.submit();
  }

  return (
    <div className="flex items-end gap-2 rounded-2xl border border-input bg-paper p-2 shadow-xs outline-offset-0 has-[textarea:focus]:outline-2">
      <textarea
        ref={ref}
        aria-label="Message"
        rows={2}
        value={outbox.text}
        placeholder={placeholder}
        onChange={(event) => outbox.setText(event.target.value)}
        onFocus={() => Promise.all([loadRouter(), loadTransport()])}
        onKeyDown={sendOnEnter}
        className="field-sizing-content max-h-[30dvh] min-h-14 min-w-0 flex-1 resize-none px-2 py-1.5 text-base outline-none placeholder:text-muted-foreground lg:text-sm"
      />
      <Button
        size="icon"
        className="rounded-full"
        aria-label={onStop ? "Stop" : "Send"}
        aria-disabled={!onStop && !outbox.text.trim()}
        onClick={onStop ?? outbox.submit}
      >
        {onStop ? <Square className="size-3 fill-current" /> : <ArrowUp />}
      </Button>
    </div>
  );
}
