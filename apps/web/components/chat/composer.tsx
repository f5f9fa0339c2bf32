import { Button } from "@sincerely/ui/button";
import { ArrowUp, Square } from "lucide-react";
import { type KeyboardEvent, type RefObject, useEffect, useEffectEvent, useRef, useState } from "react";
import { useDictation, useDictationValue } from "@/hooks/use-dictation";
import { DictationStatus, MicrophoneButton } from "../dictation/dictation-controls";
import { PostFileButton } from "./post-file-button";
import { changeUnsent, loadRouter, type Outbox } from "./use-outbox";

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
            onChange={(event) => (spoken.active ? outbox.takeDictated : outbox.setText)(event.target.value)}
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
        <PostFileButton busy={onStop !== null} onFile={outbox.submitFile} />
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

/** Dictation into the message box. A message that is sent in mid-speech waits for its last words. */
function useSpokenMessage(box: RefObject<HTMLTextAreaElement | null>, outbox: Outbox) {
  const dictation = useDictation("chat");
  const active = useDictationValue(dictation, "phase") !== "idle";
  const [partial, showPartial] = useState("");
  const [waiting, setWaiting] = useState(false);
  // The opening chat can become an application's during a take.
  const applicationId = useRef(outbox.applicationId);
  useEffect(() => {
    applicationId.current = outbox.applicationId;
  }, [outbox.applicationId]);

  const submitIfWhole = useEffectEvent(() => {
    setWaiting(false);
    const { trouble } = dictation.getState();
    if (trouble && "error" in trouble) return;
    if (outbox.text.trim()) dictation.dismiss();
    void outbox.submit();
  });
  useEffect(() => {
    if (waiting && !active) submitIfWhole();
  }, [waiting, active]);

  function start(takeFocus: boolean) {
    const element = box.current;
    if (!element) return;
    if (takeFocus) element.focus();
    dictation.start(async () =>
      (await import("@/lib/dictation/chat-target")).chatTarget({
        box: element,
        applicationId: applicationId.current,
        showPartial,
        changeUnsent: (change) => changeUnsent(applicationId.current, change),
      }),
    );
  }

  function submit() {
    if (!active) {
      dictation.dismiss();
      return void outbox.submit();
    }
    setWaiting(true);
    void dictation.stop();
  }

  return { dictation, active, partial: active ? partial : "", start, submit };
}
