import { Alert, AlertDescription } from "@sincerely/ui/alert";
import { Button } from "@sincerely/ui/button";
import { Spinner } from "@sincerely/ui/spinner";
import { CircleAlert, Info, Mic, X } from "lucide-react";
import Link from "next/link";
import { type ComponentProps, useEffect, useRef } from "react";
import { useDictationValue } from "@/hooks/use-dictation";
import { ApiError } from "@/lib/api-client";
import type { Dictation } from "@/lib/dictation/dictation";
import type { Trouble } from "@/lib/dictation/model";
import { ErrorText } from "../shell/error-text";

const WORDING = { starting: "Starting the microphone…", listening: "Listening…", finishing: "Writing down the rest…" };
// Each bar's share of the level.
const BARS = [0.5, 1, 0.75, 0.4];
const LINK = "font-medium underline underline-offset-4";

type Props = { dictation: Dictation; className?: string };

export function DictationStatus({ dictation, className }: Props) {
  const phase = useDictationValue(dictation, "phase");
  const origin = useDictationValue(dictation, "origin");
  const trouble = useDictationValue(dictation, "trouble");
  // It stays in the page while idle, because a live region that arrives with its text is not read out.
  return (
    <div className={phase === "idle" && !trouble ? "sr-only" : `grid gap-2 ${className ?? ""}`}>
      {trouble && <TroubleAlert trouble={trouble} onDismiss={dictation.dismiss} />}
      <div className={phase === "idle" ? "sr-only" : "flex min-h-6 items-center gap-2 px-1 text-xs"}>
        {phase === "listening" ? <Level dictation={dictation} /> : phase !== "idle" && <Spinner />}
        <p aria-live="polite" className="wrap-anywhere min-w-0 flex-1 text-muted-foreground">
          {phase !== "idle" && <span className="font-medium text-foreground">{WORDING[phase]}</span>}
          {origin && ` Your audio is sent to ${origin}.`}
          {phase === "listening" && <span className="pointer-coarse:hidden"> Esc stops.</span>}
        </p>
        {phase === "finishing" && (
          <Button variant="link" className="h-6 px-0 text-xs" onClick={dictation.abandon}>
            Discard the rest
          </Button>
        )}
      </div>
    </div>
  );
}

function Level({ dictation }: Props) {
  const level = useDictationValue(dictation, "level");
  return (
    <span aria-hidden className="flex h-4 w-4 shrink-0 items-center justify-between">
      {BARS.map((share) => (
        <span
          key={share}
          className="h-full w-0.5 rounded-full bg-primary motion-safe:transition-transform motion-safe:duration-75 motion-reduce:transform-none!"
          style={{ height: `${share * 100}%`, transform: `scaleY(${0.3 + 0.7 * level})` }}
        />
      ))}
    </span>
  );
}

function TroubleAlert({ trouble, onDismiss }: { trouble: Trouble; onDismiss: () => void }) {
  const failed = "error" in trouble;
  const refusal = failed && trouble.error instanceof ApiError ? trouble.error : null;
  return (
    <Alert variant={failed ? "destructive" : "default"} className="relative pr-10">
      {failed ? <CircleAlert /> : <Info />}
      <AlertDescription>
        {failed ? <ErrorText error={trouble.error} /> : trouble.notice}{" "}
        {refusal?.code === "model-missing" && (
          <Link href="/settings#local-models" className={LINK}>
            Open Settings
          </Link>
        )}
        {refusal?.status === 401 && (
          <a href="/sign-in" target="_blank" rel="noopener" className={LINK}>
            Sign in, in a new tab
          </a>
        )}
        <Button
          variant="ghost"
          size="icon-sm"
          className="absolute top-1.5 right-1.5"
          aria-label="Dismiss"
          onClick={onDismiss}
        >
          <X />
        </Button>
      </AlertDescription>
    </Alert>
  );
}

type MicrophoneProps = Pick<ComponentProps<typeof Button>, "size" | "className"> & {
  dictation: Dictation;
  label: string;
  /** `takeFocus` is false on a touch screen, where the focus would raise the keyboard. */
  onStart: (takeFocus: boolean) => void;
};

export function MicrophoneButton({ dictation, label, onStart, ...look }: MicrophoneProps) {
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
