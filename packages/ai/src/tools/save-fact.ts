import { addNote, noteTextSchema, type SaveFactResult } from "@sincerely/workspace";
import { tool } from "ai";
import { z } from "zod";
import { statedFact } from "../intents/stated-fact";
import { asResult, type Turn } from "./turn";

export const saveFactTool = ({ db, userId, message }: Turn) =>
  tool({
    description: "Propose something that the user has just said about themselves as a fact that drafts may use.",
    inputSchema: z.object({ text: noteTextSchema.describe("The fact, in the user's own words") }),
    execute: ({ text }): Promise<SaveFactResult> =>
      asResult("saveFact", async () => {
        // Only "remember that …" saves at once, and only those very words.
        const saved = statedFact(message.text) === text;
        if (saved) await addNote(db, userId, text);
        return { text, saved };
      }),
  });
