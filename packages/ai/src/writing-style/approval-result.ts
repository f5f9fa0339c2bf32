import type { WritingStyleView } from "@sincerely/prose";

/** What an approval answers with, from the button and from the chat alike. It holds none of the approved text. */
export type UpdateWritingStyleResult =
  | ({
      kind: "updateWritingStyle";
      ok: true;
      /** False when this text was counted before, or showed nothing to learn. */
      counted: boolean;
      draftId?: string;
    } & WritingStyleView)
  | { kind: "updateWritingStyle"; ok: false; error: string };
