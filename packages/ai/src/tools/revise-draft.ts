import { UserError } from "@sincerely/core";
import type { ReviseDraftResult } from "@sincerely/workspace";
import { tool } from "ai";
import { z } from "zod";
import { proposeRevision } from "../drafts/proposals";
import { asResult, deskOf, type Turn } from "./turn";

/** Takes no text: the request is the user's own message, and the draft is the one on the canvas. */
export const reviseDraftTool = (turn: Turn) =>
  tool({
    description:
      "Change the draft on the canvas as the user's latest message asks. The changes are offered to them, not applied.",
    inputSchema: z.object({}),
    execute: (_input, { abortSignal: signal }): Promise<ReviseDraftResult> =>
      asResult("reviseDraft", async () => {
        const { draftId } = turn.focus;
        if (!draftId) throw new UserError("no-draft", "There is no draft to change yet. Ask for a cover letter first.");
        const order = { ask: turn.message.text, signal, onProgress: turn.onRevisionProgress };
        const { draft, notices } = await proposeRevision(await deskOf(turn), draftId, order);
        return { draftId, draftKind: draft.kind, patches: draft.proposal?.patches.length ?? 0, notices };
      }),
  });
