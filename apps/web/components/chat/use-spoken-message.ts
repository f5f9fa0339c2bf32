import { type RefObject, useEffect, useEffectEvent, useRef, useState } from "react";
import { useDictation, useDictationValue } from "@/hooks/use-dictation";
import { changeUnsent, type Outbox } from "./use-outbox";

/** Dictation into the message box. A message that is sent in mid-speech waits for its last words. */
export function useSpokenMessage(box: RefObject<HTMLTextAreaElement | null>, outbox: Outbox) {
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
