import { isUserError } from "@sincerely/prose";
import { tool } from "ai";
import { z } from "zod";
import { requireApplication } from "../applications/require-application";
import { isAfterContact } from "../drafting/own-words";
import { lengthLimitSchema } from "../structured/schemas/length-limit";
import { textSchema } from "../structured/schemas/text";
import { draftOnCanvas } from "./draft-on-canvas";
import type { GenerateMessageResult } from "./results";
import { asResult, focusedApplicationId, type Turn } from "./turn";

const CONTACT_TOPICS = ["who", "when", "discussed"] as const;

export const generateMessageTool = (turn: Turn) =>
  tool({
    description:
      "Draft a connection note, a follow-up, a thank-you note, or the answer to a form's question. When the result has `asks` and no draft, put that question to the user.",
    inputSchema: z.object({
      kind: z.enum(["connection-note", "follow-up", "thank-you", "answer"]),
      question: textSchema(500).optional().describe("For an answer: the form's question, word for word"),
      limit: lengthLimitSchema.optional(),
    }),
    execute: ({ kind, question, limit }, { abortSignal }): Promise<GenerateMessageResult> =>
      asResult("generateMessage", async () => {
        const { answers } = await requireApplication(turn.db, turn.userId, focusedApplicationId(turn));
        const order = { kind, question: kind === "answer" ? question : undefined, limit };
        // After "nobody" there is no when or what to ask about.
        const topic =
          isAfterContact(kind) && answers.who !== "" && CONTACT_TOPICS.find((name) => answers[name] === undefined);
        if (topic) return { asks: { topic, ...order } };
        if (kind === "answer" && !question) return { asks: { topic: "question", ...order } };
        try {
          return await draftOnCanvas(turn, order, abortSignal);
        } catch (error) {
          if (isUserError(error) && error.code === "needs-answer") return { asks: { topic: "reply", ...order } };
          throw error;
        }
      }),
  });
