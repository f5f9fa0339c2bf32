import { tool } from "ai";
import { applyPreferenceChange, preferenceChangeSchema } from "../profile/preferences";
import type { SavePreferencesResult } from "./results";
import { asResult, type Turn } from "./turn";

export const savePreferencesTool = ({ db, userId, modelDecides }: Turn) =>
  tool({
    description: "Propose a lasting preference about the tone, length or words of the user's drafts.",
    inputSchema: preferenceChangeSchema,
    execute: (change): Promise<SavePreferencesResult> =>
      asResult("savePreferences", async () => {
        if (!modelDecides) await applyPreferenceChange(db, userId, change);
        return { change, saved: !modelDecides };
      }),
  });
