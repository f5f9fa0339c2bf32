import { textSchema } from "@sincerely/core";
import { type Database, findMessageParts, findPreferences, type Preferences, updateMessageParts } from "@sincerely/db";
import { preferenceChangeSchema } from "@sincerely/workspace";
import { z } from "zod";
import type { ChatMessage } from "../agents/message";
import { applyPreferenceChange } from "../tools/save-preferences";

const proposalIdSchema = z.strictObject({ messageId: textSchema(64), toolCallId: z.string() });
export type ProposalId = z.infer<typeof proposalIdSchema>;

export const confirmationSchema = preferenceChangeSchema.extend({ proposal: proposalIdSchema.optional() });

/** Applies a change, and marks the reply that proposed it, so that it is neither offered nor applied again. */
export async function confirmPreferences(
  db: Database,
  userId: string,
  { proposal, ...change }: z.infer<typeof confirmationSchema>,
): Promise<Preferences & { notices?: string[] }> {
  if (!proposal) return applyPreferenceChange(db, userId, change);
  const parts = (await findMessageParts(db, userId, proposal.messageId)) as ChatMessage["parts"];
  const [result] = parts.flatMap((part) =>
    part.type === "tool-savePreferences" && part.toolCallId === proposal.toolCallId && part.output?.ok
      ? [part.output]
      : [],
  );
  if (result?.saved) return findPreferences(db, userId);

  const preferences = await applyPreferenceChange(db, userId, change);
  if (result) {
    result.saved = true;
    if (preferences.notices) result.notices = preferences.notices;
    await updateMessageParts(db, userId, proposal.messageId, parts);
  }
  return preferences;
}
