export type Around = { before: string; after: string };

/** Where one take's words go. It must still take them after its part of the page is gone. */
export type Target = {
  /** Text with the names that should be spelled right. */
  knownText: string;
  showPartial: (text: string) => void;
  /** False when there is no room. */
  insert: (textFor: (around: Around) => string) => boolean;
};

/** Why a take ended early, or gave nothing. */
export type Trouble = { error: unknown } | { notice: string };

export type DictationState = {
  phase: "idle" | "starting" | "listening" | "finishing";
  /** Where the audio goes, when it leaves the server. */
  origin: string | null;
  /** From 0 to 1. */
  level: number;
  trouble: Trouble | null;
};

/** `stop` ends the listening and lets the words settle. `abandon` gives up on those that have not. */
export type Controls = { stop: AbortSignal; abandon: AbortSignal; onChange: (change: Partial<DictationState>) => void };
