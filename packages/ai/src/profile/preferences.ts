import { type Database, findPreferences, type Preferences, updatePreferences } from "@sincerely/db";
import { DIALECTS } from "@sincerely/proofread";
import { NUDGE_IDS, type Nudge, UserError } from "@sincerely/prose";
import { z } from "zod";
import { textSchema } from "../structured/schemas/text";
import { tuneWritingStyle } from "../writing-style";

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
});

export type PreferenceChange = { nudges?: Nudge[]; neverUse?: string[]; letterWords?: number | null };

/** What the assistant may propose. */
export const preferenceChangeSchema = draftingPreferencesSchema.extend({
  nudges: z.array(z.enum(NUDGE_IDS)).max(NUDGE_IDS.length).optional().describe("Steps to move the writing style by"),
});

/** Adds to the user's preferences. Nothing already there is removed. */
export async function applyPreferenceChange(
  db: Database,
  userId: string,
  { nudges = [], neverUse = [], letterWords }: PreferenceChange,
): Promise<Preferences> {
  const words = [...new Set([...(await findPreferences(db, userId)).neverUse, ...neverUse])];
  if (words.length > MAX_NEVER_USED) {
    throw new UserError("too-many-words", `You can rule out ${MAX_NEVER_USED} words. Remove some in Settings first.`);
  }
  for (const nudge of nudges) await tuneWritingStyle(db, userId, { nudge });
  return updatePreferences(db, userId, { neverUse: words, letterWords });
}
