import { hasPhrase } from "@sincerely/english";
import { addNote, noteTextSchema, type SaveFactResult } from "@sincerely/workspace";
import { tool } from "ai";
import { z } from "zod";
import { asResult, chanceAsked, PLAINLY, type Turn } from "./turn";

export const saveFactTool = (turn: Turn) =>
  tool({
    description: "Propose something that the user has just said about themselves as a fact that drafts may use.",
    inputSchema: z.object({ text: noteTextSchema.describe("The fact, in the user's own words") }),
    execute: ({ text }): Promise<SaveFactResult> =>
      asResult("saveFact", async () => {
        // Only "remember that …" saves at once, and only those very words.
        const saved = chanceAsked(turn, "remember") >= PLAINLY && hasPhrase(turn.message.text, text);
        if (saved) await addNote(turn.db, turn.userId, text);
        return { text, saved };
      }),
  });
