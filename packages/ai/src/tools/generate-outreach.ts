import { tool } from "ai";
import { z } from "zod";
import { draftOnCanvas } from "./draft-on-canvas";
import type { GenerateOutreachResult } from "./results";
import { asResult, type Turn } from "./turn";

export const generateOutreachTool = (turn: Turn) =>
  tool({
    description: "Draft a short outreach message about the current job. It is only a draft: nothing is sent.",
    inputSchema: z.object({}),
    execute: (_input, { abortSignal }): Promise<GenerateOutreachResult> =>
      asResult("generateOutreach", () => draftOnCanvas(turn, "outreach", abortSignal)),
  });
