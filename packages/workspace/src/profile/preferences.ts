import { DIALECTS, NUDGE_IDS, type Nudge, textSchema, UserError } from "@sincerely/core";
import { type Database, findPreferences } from "@sincerely/db";
import { z } from "zod";

const MAX_NEVER_USED = 100;
const MAX_DICTIONARY_WORDS = 2_000;

const draftingPreferencesSchema = z
  .strictObject({
    neverUse: z.array(textSchema(60)).max(MAX_NEVER_USED).describe("Words or phrases to keep out of drafts"),
    letterWords: z.int().min(50).max(2_000).nullable().describe("The most words a cover letter may have"),
  })
  .partial();

export const preferencesSchema = draftingPreferencesSchema.extend({
  dialect: z.enum(DIALECTS).nullable().optional(),
  dictionary: z.array(textSchema(60)).max(MAX_DICTIONARY_WORDS).optional(),
  modelProofreads: z.boolean().optional(),
  keepWording: z.boolean().optional(),
});

export type PreferenceChange = { nudges?: Nudge[]; neverUse?: string[]; letterWords?: number | null };

/** What the assistant may propose. */
export const preferenceChangeSchema = draftingPreferencesSchema.extend({
  nudges: z.array(z.enum(NUDGE_IDS)).max(NUDGE_IDS.length).optional().describe("Steps to move the writing style by"),
});

/** The user's words never to use, with these added. */
export async function withNeverUsed(db: Database, userId: string, added: string[]): Promise<string[]> {
  const words = [...new Set([...(await findPreferences(db, userId)).neverUse, ...added])];
  if (words.length > MAX_NEVER_USED) {
    throw new UserError("too-many-words", `You can rule out ${MAX_NEVER_USED} words. Remove some in Settings first.`);
  }
  return words;
}
