import { type Database, type Preferences, updatePreferences } from "@sincerely/db";
import type { PreferenceChange, SavePreferencesResult } from "@sincerely/workspace";
import { preferenceChangeSchema, withNeverUsed } from "@sincerely/workspace";
import { tool } from "ai";
import { nextLetter } from "../drafts/next-letter";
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
        const { notices = [] } = saved ? await applyPreferenceChange(turn.db, turn.userId, change) : {};
        return { change, saved, ...(notices.length > 0 && { notices }) };
      }),
  });

/** Adds to the user's preferences. Nothing already there is removed. `notices` say why a nudge will not show. */
export async function applyPreferenceChange(
  db: Database,
  userId: string,
  { nudges = [], neverUse = [], letterWords }: PreferenceChange,
): Promise<Preferences & { notices?: string[] }> {
  const words = await withNeverUsed(db, userId, neverUse);
  const preferences = await updatePreferences(db, userId, { neverUse: words, letterWords });
  const next = nudges.length > 0 ? await nextLetter(db, userId) : null;
  const notices: string[] = [];
  for (const nudge of nudges) {
    const { nudged } = await tuneWritingStyle(db, userId, { nudge }, next);
    if (nudged?.blockedBy) notices.push(nudged.message);
  }
  return { ...preferences, ...(notices.length > 0 && { notices }) };
}
