import type { WritingStyleView } from "@sincerely/prose";

/** What an approval answers with, from the button and from the chat alike. It holds none of the approved text. */
export type UpdateWritingStyleResult =
  | ({
      kind: "updateWritingStyle";
      ok: true;
      /** False when this text was counted before, or showed nothing to learn. */
      counted: boolean;
      /** What changed, in plain words: "Shorter sentences", "No dashes". */
      moved: string[];
      canUndo: boolean;
      /** Pasted words that were not learned from. Above 0, ask whether they are the user's own. */
      pastedWords: number;
      draftId?: string;
    } & WritingStyleView)
  | { kind: "updateWritingStyle"; ok: false; error: string };
