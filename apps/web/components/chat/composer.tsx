import { Button } from "@sincerely/ui/button";
import { ArrowUp, Square } from "lucide-react";
import type { KeyboardEvent, RefObject } from "react";
import { DictationStatus } from "../dictation/dictation-status";
import { MicrophoneButton } from "../dictation/microphone-button";
import { loadRouter, type Outbox } from "./use-outbox";
import { useSpokenMessage } from "./use-spoken-message";

type Props = {
  ref: RefObject<HTMLTextAreaElement | null>;
  outbox: Outbox;
  placeholder: string;
  onStop: (() => void) | null;
};

export function Composer({ ref, outbox, placeholder, onStop }: Props) {
  const spoken = useSpokenMessage(ref, outbox);

  function sendOnEnter(event: KeyboardEvent) {
    if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    spoken.submit();
  }

  return (
    <>
      <DictationStatus dictation={spoken.dictation} />
      <div className="flex items-end gap-1 rounded-2xl border border-input bg-paper p-2 shadow-xs outline-offset-0 has-[textarea:focus]:outline-2">
        <div className="grid min-w-0 flex-1">
          <textarea
            ref={ref}
            aria-label="Message"
            rows={2}
            value={outbox.text}
            placeholder={spoken.partial ? undefined : placeholder}
            onChange={(event) => outbox.setText(event.target.value)}
            onFocus={loadRouter}
            onKeyDown={sendOnEnter}
            className={`field-sizing-content max-h-[30dvh] min-w-0 resize-none px-2 py-1.5 text-base outline-none placeholder:text-muted-foreground lg:text-sm ${spoken.partial ? "" : "min-h-14"}`}
          />
          {spoken.partial && (
            <p aria-hidden className="wrap-anywhere px-2 pb-1 text-base text-muted-foreground italic lg:text-sm">
              {spoken.partial}
            </p>
          )}
        </div>
        <MicrophoneButton
          dictation={spoken.dictation}
          label="Dictate a message"
          size="icon"
          className="rounded-full"
          onStart={spoken.start}
        />
        <Button
          size="icon"
          className="rounded-full"
          aria-label={onStop ? "Stop" : "Send"}
          aria-disabled={!onStop && !spoken.active && !outbox.text.trim()}
          onClick={onStop ?? spoken.submit}
        >
          {onStop ? <Square className="size-3 fill-current" /> : <ArrowUp />}
        </Button>
      </div>
    </>
  );
}
