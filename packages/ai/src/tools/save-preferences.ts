import { type Database, type Preferences, updatePreferences } from "@sincerely/db";
import type { PreferenceChange, SavePreferencesResult } from "@sincerely/workspace";
import { preferenceChangeSchema, withNeverUsed } from "@sincerely/workspace";
import { tool } from "ai";
import { tuneWritingStyle } from "../writing-style/tune";
import { asResult, type Turn } from "./turn";

export const savePreferencesTool = (turn: Turn) =>
  tool({
    description:
      "Propose a lasting preference about the tone, length or words of the user's drafts. Never for a request about one draft.",
    inputSchema: preferenceChangeSchema,
    execute: (change): Promise<SavePreferencesResult> =>
      asResult("savePreferences", async () => {
        const saved = turn.builtIn?.savesAtOnce ?? false;
        if (saved) await applyPreferenceChange(turn.db, turn.userId, change);
        return { change, saved };
      }),
  });

/** Adds to the user's preferences. Nothing already there is removed. */
export async function applyPreferenceChange(
  db: Database,
  userId: string,
  { nudges = [], neverUse = [], letterWords }: PreferenceChange,
): Promise<Preferences> {
  const words = await withNeverUsed(db, userId, neverUse);
  for (const nudge of nudges) await tuneWritingStyle(db, userId, { nudge });
  return updatePreferences(db, userId, { neverUse: words, letterWords });
}
