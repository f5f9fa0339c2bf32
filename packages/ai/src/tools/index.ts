import type { StoredToolResult } from "@sincerely/workspace";
import type { InferToolOutput } from "ai";
import { correctJobTool } from "./correct-job";
import { generateCoverLetterTool } from "./generate-cover-letter";
import { generateMessageTool } from "./generate-message";
import { generateOutreachTool } from "./generate-outreach";
import { fromReleased, type ReleasedTurn } from "./released-turn";
import { reviseDraftTool } from "./revise-draft";
import { saveAnswerTool } from "./save-answer";
import { saveFactTool } from "./save-fact";
import { saveJobTool } from "./save-job";
import { savePreferencesTool } from "./save-preferences";
import type { Turn } from "./turn";
import { approveFromChat } from "./update-writing-style";

export { updateWritingStyleTool } from "./update-writing-style";

export function createTools(given: Turn | ReleasedTurn) {
  const turn = "situation" in given ? given : fromReleased(given);
  return {
    saveJob: saveJobTool(turn),
    correctJob: correctJobTool(turn),
    saveFact: saveFactTool(turn),
    savePreferences: savePreferencesTool(turn),
    generateCoverLetter: generateCoverLetterTool(turn),
    generateOutreach: generateOutreachTool(turn),
    generateMessage: generateMessageTool(turn),
    reviseDraft: reviseDraftTool(turn),
    saveAnswer: saveAnswerTool(turn),
    updateWritingStyle: approveFromChat(turn),
  };
}

export type AssistantTools = ReturnType<typeof createTools>;
// A new tool does not compile until a data file can hold its result.
type Stored<Result extends StoredToolResult> = Result;
export type AnyToolResult = Stored<InferToolOutput<AssistantTools[keyof AssistantTools]>>;
