import { isApproval } from "../intents/approval";
import type { Turn } from "./turn";
import { updateWritingStyleTool } from "./update-writing-style";

/**
 * `updateWritingStyle` as the chat offers it. Whose style is learned, from which draft, and whether the user approved
 * it at all are the server's to say, whatever a model sends.
 */
export function approveFromChat({ db, userId, model, message, focus }: Turn) {
  const styleTool = updateWritingStyleTool({ db, userId, model });
  const refuse = (error: string) => ({ kind: "updateWritingStyle", ok: false, error }) as const;
  const guarded: typeof styleTool = {
    ...styleTool,
    execute: (input, options) => {
      if (!isApproval(message.text)) return refuse('Nothing was approved. Say "looks good", or press Approve.');
      if (!focus.draftId || !styleTool.execute) return refuse("There is no draft to approve yet.");
      return styleTool.execute({ artifactKind: input.artifactKind, draftId: focus.draftId, userId }, options);
    },
  };
  return guarded;
}
