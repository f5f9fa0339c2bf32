import { lengthLimitSchema } from "@sincerely/core";
import type { GenerateOutreachResult } from "@sincerely/workspace";
import { tool } from "ai";
import { contactInputSchema } from "./contact";
import { instructionSchema } from "./draft-on-canvas";
import { draftOrAsk } from "./generate-message";
import { asResult, type Turn } from "./turn";

export const generateOutreachTool = (turn: Turn) =>
  tool({
    description: "Draft a short outreach message about the current job. It is only a draft: nothing is sent.",
    inputSchema: contactInputSchema
      .pick({ recipient: true, askWho: true })
      .extend({ limit: lengthLimitSchema.optional(), instruction: instructionSchema }),
    execute: ({ limit, instruction, ...said }, { abortSignal }): Promise<GenerateOutreachResult> =>
      asResult("generateOutreach", () => draftOrAsk(turn, { kind: "outreach", limit, instruction }, said, abortSignal)),
  });
