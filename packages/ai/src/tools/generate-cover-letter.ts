import { tool } from "ai";
import { z } from "zod";
import { lengthLimitSchema } from "../structured/schemas/length-limit";
import { draftOnCanvas } from "./draft-on-canvas";
import type { GenerateCoverLetterResult } from "./results";
import { asResult, type Turn } from "./turn";

export const generateCoverLetterTool = (turn: Turn) =>
  tool({
    description: "Write a cover letter for the current job from the user's facts, or another version of it.",
    inputSchema: z.object({ limit: lengthLimitSchema.optional() }),
    execute: ({ limit }, { abortSignal }): Promise<GenerateCoverLetterResult> =>
      asResult("generateCoverLetter", () => draftOnCanvas(turn, { kind: "cover-letter", limit }, abortSignal)),
  });
