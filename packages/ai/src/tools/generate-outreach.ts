import { lengthLimitSchema } from "@sincerely/core";
import type { GenerateOutreachResult } from "@sincerely/workspace";
import { tool } from "ai";
import { contactInputSchema } from "./contact";
import { draftOrAsk } from "./generate-message";
import { asResult, type Turn } from "./turn";

export const generateOutreachTool = (turn: Turn) =>
  tool({
    description: "Draft a short outreach message about the current job. It is only a draft: nothing is sent.",
    inputSchema: contactInputSchema
      .pick({ recipient: true, askWho: true })
      .extend({ limit: lengthLimitSchema.optional() }),
    execute: ({ limit, ...said }, { abortSignal }): Promise<GenerateOutreachResult> =>
      asResult("generateOutreach", () => draftOrAsk(turn, { kind: "outreach", limit }, said, abortSignal)),
  });
