import { Button } from "@sincerely/ui/button";
import { Mic } from "lucide-react";
import { type ComponentProps, useEffect, useRef } from "react";
import { useDictationValue } from "@/hooks/use-dictation";
import type { Dictation } from "@/lib/dictation/dictation";

type Props = Pick<ComponentProps<typeof Button>, "size" | "className"> & {
  dictation: Dictation;
  label: string;
  /** `takeFocus` is false on a touch screen, where the focus would raise the keyboard. */
  onStart: (takeFocus: boolean) => void;
};

export function MicrophoneButton({ dictation, label, onStart, ...look }: Props) {
  const phase = useDictationValue(dictation, "phase");
  const on = phase === "starting" || phase === "listening";
  const button = useRef<HTMLButtonElement>(null);

  // Another tab has covered this one. A microphone must not stay on out of sight.
  useEffect(() => {
    if (!on || !button.current) return;
    const observer = new ResizeObserver(() => button.current?.offsetWidth || dictation.stop());
    observer.observe(button.current);
    return () => observer.disconnect();
  }, [on, dictation]);

  function toggle() {
    if (phase === "idle") onStart(!window.matchMedia("(pointer: coarse)").matches);
    else void dictation.stop();
  }

  return (
    <Button
      {...look}
      ref={button}
      variant={on ? "default" : "ghost"}
      aria-label={label}
      title={on ? "Stop dictating (Esc)" : label}
      aria-pressed={on}
      aria-disabled={phase === "finishing"}
      // The cursor stays where the words will land.
      onMouseDown={(event) => event.preventDefault()}
      onClick={toggle}
    >
      <Mic />
    </Button>
  );
}
