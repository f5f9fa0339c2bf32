import { UserError } from "@sincerely/prose";
import { tool } from "ai";
import { z } from "zod";
import { declines, givesReason } from "../agents/rules/answer-phrases";
import { changeApplication, MAX_ANSWER_CHARACTERS } from "../applications/change-application";
import { requireApplication } from "../applications/require-application";
import type { SaveAnswerResult } from "./results";
import { asResult, focusedApplicationId, type Turn } from "./turn";

const MAX_FORM_REPLIES = 50;

/** Takes no text: the answer is the user's own message, so no model can make up a motive or a meeting. */
export const saveAnswerTool = (turn: Turn) =>
  tool({
    description: "Keep the user's latest message with this application, as their answer on a topic.",
    inputSchema: z.object({
      topic: z
        .enum(["why", "who", "when", "discussed", "reply"])
        .describe("Why this employer; whom they spoke with, when and about what; or their reply to a form's question"),
    }),
    execute: ({ topic }): Promise<SaveAnswerResult> =>
      asResult("saveAnswer", async () => {
        const { db, userId, message, asked } = turn;
        const id = focusedApplicationId(turn);
        if (turn.modelDecides && topic !== asked?.topic && !(topic === "why" && givesReason(message.text))) {
          throw new UserError("not-asked", "That was not an answer to a question of mine, so it was not kept.");
        }
        const text = declines(message.text) ? "" : message.text;
        if (text.length > MAX_ANSWER_CHARACTERS) {
          throw new UserError("too-large", "An answer can have 2,000 characters. Say it more briefly.");
        }
        if (topic !== "reply") {
          await changeApplication(db, userId, id, { answers: { [topic]: text } });
          return { topic, text };
        }
        const question = asked?.question;
        if (!question) throw new UserError("no-question", "Tell me the form's question first.");
        const { form = [] } = (await requireApplication(db, userId, id)).answers;
        const others = form.filter((entry) => entry.question !== question).slice(1 - MAX_FORM_REPLIES);
        await changeApplication(db, userId, id, { answers: { form: [...others, { question, reply: text }] } });
        return { topic, text };
      }),
  });
