import { tool } from "ai";
import { z } from "zod";
import { lengthLimitSchema } from "../structured/schemas/length-limit";
import { draftOnCanvas } from "./draft-on-canvas";
import type { GenerateOutreachResult } from "./results";
import { asResult, type Turn } from "./turn";

export const generateOutreachTool = (turn: Turn) =>
  tool({
    description: "Draft a short outreach message about the current job. It is only a draft: nothing is sent.",
    inputSchema: z.object({ limit: lengthLimitSchema.optional() }),
    execute: ({ limit }, { abortSignal }): Promise<GenerateOutreachResult> =>
      asResult("generateOutreach", () => draftOnCanvas(turn, { kind: "outreach", limit }, abortSignal)),
  });
