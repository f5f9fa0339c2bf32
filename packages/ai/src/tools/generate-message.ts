import { isUserError, lengthLimitSchema, textSchema } from "@sincerely/core";
import type { DraftOutcome, GenerateMessageResult, OfferedAnswer, Question } from "@sincerely/workspace";
import { tool } from "ai";
import { z } from "zod";
import { isAfterContact } from "../brief/brief";
import type { DraftOrder } from "../drafts/generate-draft";
import { CONTACT_TOPICS, type ContactInput, contactFor, contactInputSchema } from "./contact";
import { draftOnCanvas, instructionSchema, requestIn, slotInFocus } from "./draft-on-canvas";
import { consultBank, withoutSaved } from "./saved-answer";
import { asResult, type Turn } from "./turn";

// The marks that the user put around it, of which a reader may have taken only the first.
const IN_QUOTES = /^["“]([^"“”]+)["”]?$/;

export const generateMessageTool = (turn: Turn) =>
  tool({
    description:
      "Draft a connection note, a follow-up, a thank-you note, or the answer to a form's question. When the result has `asks` and no draft, put that question to the user.",
    inputSchema: z.object({
      kind: z.enum(["connection-note", "follow-up", "thank-you", "answer"]),
      question: textSchema(500).optional().describe("For an answer: the form's question, word for word"),
      limit: lengthLimitSchema.optional(),
      instruction: instructionSchema,
      ...contactInputSchema.shape,
    }),
    execute: ({ kind, question, limit, instruction, ...said }, { abortSignal }): Promise<GenerateMessageResult> =>
      asResult("generateMessage", () =>
        draftOrAsk(
          turn,
          { kind, question: kind === "answer" ? question?.replace(IN_QUOTES, "$1") : undefined, limit, instruction },
          said,
          abortSignal,
        ),
      ),
  });

/** Writes a message, or asks for the first thing that it lacks. */
export async function draftOrAsk(
  turn: Turn,
  { instruction, ...order }: Pick<Question, "question" | "limit"> & Pick<DraftOrder, "kind"> & { instruction?: string },
  said: ContactInput,
  signal?: AbortSignal,
): Promise<(DraftOutcome | { asks: Question }) & { savedAnswer?: OfferedAnswer }> {
  const { kind, question } = order;
  const slot = await slotInFocus(turn, order);
  const contact = kind === "answer" ? null : contactFor(turn, kind, said, slot);
  const ask = (topic: Question["topic"]) => ({
    asks: { topic, ...order, ...(contact && { contact }), request: requestIn(turn, instruction) },
  });

  const known = contact ?? slot.application.answers;
  const needed = isAfterContact(kind) ? CONTACT_TOPICS : contact ? (["who"] as const) : [];
  // After "nobody" there is no when or what to ask about.
  const missing = known.who !== "" && needed.find((topic) => known[topic] === undefined);
  if (missing) return ask(missing);
  if (kind === "answer" && !question) return ask("question");
  const banked = question ? await consultBank(turn, slot, { question, limit: order.limit }, signal) : undefined;
  if (banked && "outcome" in banked) return banked.outcome;
  const offered = banked && { savedAnswer: banked.offered };
  try {
    const { outcome } = await draftOnCanvas(turn, withoutSaved(slot), { ...order, contact, instruction }, signal);
    return { ...outcome, ...offered };
  } catch (error) {
    if (isUserError(error) && error.code === "needs-answer") return { ...ask("reply"), ...offered };
    throw error;
  }
}
