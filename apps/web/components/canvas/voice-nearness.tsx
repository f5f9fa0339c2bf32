import { Feather } from "lucide-react";
import type { Ref } from "react";
import type { DraftJson } from "@/lib/api-types";

// Nearness is an estimate, so it is put in three broad bands rather than as a figure.
const CLOSE_FROM = 0.8;
const PARTLY_FROM = 0.55;

export function describeNearness(nearness: number): string {
  if (nearness >= CLOSE_FROM) return "Close to your voice";
  return nearness >= PARTLY_FROM ? "Partly in your voice" : "Far from your voice";
}

/** How near the draft is to the user's style, and why. Nothing until they have one. */
export function VoiceNearness({ ref, voice }: { ref: Ref<HTMLElement>; voice: DraftJson["check"]["voice"] }) {
  if (!voice) return null;
  return (
    <section ref={ref} tabIndex={-1} aria-label="Your voice" className="grid gap-1 px-1 text-sm outline-none">
      <h3 className="flex items-center gap-2 font-medium">
        <Feather className="size-4 shrink-0 text-muted-foreground" />
        {describeNearness(voice.nearness)}
        <span aria-hidden className="ml-1 h-1.5 w-16 overflow-hidden rounded-full bg-accent">
          <span className="block h-full rounded-full bg-primary" style={{ width: `${voice.nearness * 100}%` }} />
        </span>
      </h3>
      <ul className="grid gap-0.5 pl-6 text-muted-foreground empty:hidden">
        {voice.reasons.map((reason) => (
          <li key={reason}>{reason}</li>
        ))}
      </ul>
    </section>
  );
}
