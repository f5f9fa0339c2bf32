import { lengthLimitSchema, UserError } from "@sincerely/core";
import type { GenerateCoverLetterResult } from "@sincerely/workspace";
import { tool } from "ai";
import { z } from "zod";
import { askStory, askWhy, isAboutName } from "../planning/questions";
import { draftOnCanvas, instructionSchema, slotInFocus } from "./draft-on-canvas";
import { asResult, type Turn } from "./turn";

export const generateCoverLetterTool = (turn: Turn) =>
  tool({
    description:
      "Write a cover letter for the current job from the user's facts, or a whole new version when they ask for one.",
    inputSchema: z.object({ limit: lengthLimitSchema.optional(), instruction: instructionSchema }),
    execute: ({ limit, instruction }, { abortSignal }): Promise<GenerateCoverLetterResult> =>
      asResult("generateCoverLetter", async () => {
        const order = { kind: "cover-letter", limit, instruction } as const;
        const slot = await slotInFocus(turn, order);
        if (slot.earlier && turn.hasOffered) {
          throw new UserError(
            "already-offered",
            "The letter was not written again: an answer comes as a change to accept.",
          );
        }
        const { outcome, request } = await draftOnCanvas(turn, slot, order, abortSignal);
        // Two questions at most. Those about names count as one, and no question follows the story.
        const asks = slot.earlier
          ? isAboutName(turn.situation.asked) && (askStory(request) ?? askWhy(request))
          : (askWhy(request) ?? askStory(request));
        return { ...outcome, ...(asks && { asks }) };
      }),
  });
