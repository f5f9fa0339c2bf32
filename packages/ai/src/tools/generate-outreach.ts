import { tool } from "ai";
import { lengthLimitSchema } from "../structured/schemas/length-limit";
import { contactInputSchema } from "./contact";
import { draftOrAsk } from "./generate-message";
import type { GenerateOutreachResult } from "./results";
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
