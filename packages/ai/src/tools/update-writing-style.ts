import { DRAFT_KINDS, MAX_DRAFT_CHARACTERS } from "@sincerely/core";
import { tool } from "ai";
import { z } from "zod";
import { nextLetter } from "../drafts/next-letter";
import { rememberApproval } from "../keeping/remember";
import { learnFromApproval } from "../writing-style/learn-from-approval";
import { CONCEIVABLY, chanceAsked, type ToolContext, type Turn } from "./turn";

const MAX_ID_CHARACTERS = 100;

const inputSchema = z.object({
  artifactKind: z.enum(DRAFT_KINDS).describe("The kind of draft that the user approved."),
  draftId: z.string().max(MAX_ID_CHARACTERS).optional().describe("The approved draft's id. Prefer it to the text."),
  text: z.string().max(MAX_DRAFT_CHARACTERS).optional().describe("The approved text, only when it has no draft id."),
  userId: z.string().max(MAX_ID_CHARACTERS).optional().describe("Leave out: the server sets it."),
});

export const updateWritingStyleTool = ({ db, userId, model }: ToolContext) =>
  tool({
    description:
      "Learn the user's writing style from a draft that they approved or edited. Later drafts follow it. " +
      "It keeps descriptors such as formality and sentence length, never the text.",
    inputSchema,
    execute: async ({ draftId, text, artifactKind }) => {
      const result = await learnFromApproval(
        db,
        userId,
        { draftId, text, draftKind: artifactKind },
        { model, nextLetter },
      );
      if (userId) await rememberApproval(db, userId, result);
      return result;
    },
  });

/**
 * `updateWritingStyle` as the chat offers it. Whose style is learned, from which draft, and whether the user approved
 * it at all are the server's to say, whatever a model sends.
 */
export function approveFromChat(turn: Turn) {
  const { db, userId, model, focus } = turn;
  const styleTool = updateWritingStyleTool({ db, userId, model });
  const refuse = (error: string) => ({ kind: "updateWritingStyle", ok: false, error }) as const;
  const guarded: typeof styleTool = {
    ...styleTool,
    execute: (input, options) => {
      if (chanceAsked(turn, "approve") < CONCEIVABLY)
        return refuse('Nothing was approved. Say "looks good", or press Approve.');
      if (!focus.draftId || !styleTool.execute) return refuse("There is no draft to approve yet.");
      return styleTool.execute({ artifactKind: input.artifactKind, draftId: focus.draftId, userId }, options);
    },
  };
  return guarded;
}
