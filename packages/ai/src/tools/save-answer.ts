import { factKey, INTENT_GROUPS, listFacts, UserError } from "@sincerely/core";
import { updateApplication } from "@sincerely/db";
import { hasPhrase } from "@sincerely/english";
import {
  changeApplication,
  loadMaterial,
  MAX_ANSWER_CHARACTERS,
  requireApplication,
  type SaveAnswerResult,
  withApplication,
  withReply,
} from "@sincerely/workspace";
import { tool } from "ai";
import { z } from "zod";
import { loadRequest } from "../drafts/load-request";
import { editPlan, mendAnswer } from "../planning/edit-plan";
import { askName, askStory, isAboutName } from "../planning/questions";
import { asResult, CONCEIVABLY, chanceAsked, deskOf, focusedApplicationId, PLAINLY, type Turn } from "./turn";

const REQUESTS = [...INTENT_GROUPS.edit, ...INTENT_GROUPS.question];

/** The answer is the user's own words, so no model can make up a motive or a meeting. */
export const saveAnswerTool = (turn: Turn) =>
  tool({
    description: "Keep the user's latest message as their answer on a topic, or as passing on the question.",
    inputSchema: z.object({
      topic: z
        .enum(["why", "story", "who", "when", "discussed", "reply"])
        .describe(
          "Why this employer; the story behind a fact; whom they spoke with, when and about what; or their reply to a form's question",
        ),
      words: z
        .string()
        .optional()
        .describe("Only if the rest of the message is said to you: the answer in it, word for word"),
      passes: z.boolean().optional().describe("They would rather not answer"),
    }),
    execute: ({ topic, words, passes }): Promise<SaveAnswerResult> =>
      asResult("saveAnswer", async () => {
        const { db, userId, message } = turn;
        const { asked } = turn.situation;
        const id = focusedApplicationId(turn);
        const wasAsked = topic === asked?.topic;
        const mayBeAnswer = wasAsked
          ? chanceAsked(turn, ...REQUESTS) < 1 - CONCEIVABLY
          : topic === "why" && chanceAsked(turn, "motive") >= CONCEIVABLY;
        if (!turn.builtIn && !mayBeAnswer) {
          throw new UserError("not-asked", "That was not an answer to a question of mine, so it was not kept.");
        }
        const isPassing =
          passes ?? (!turn.builtIn && chanceAsked(turn, "skip", topic === "reply" ? "skip" : "no") >= PLAINLY);
        const text = isPassing ? "" : words && hasPhrase(message.text, words) ? words : message.text;
        if (text.length > MAX_ANSWER_CHARACTERS) {
          throw new UserError("too-large", "An answer can have 2,000 characters. Say it more briefly.");
        }
        // Set before any wait, since a model may call a drafting tool in the same step.
        turn.answered =
          asked && wasAsked ? { ...asked, contact: asked.contact && { ...asked.contact, [topic]: text } } : { topic };
        turn.hasOffered = topic === "why" || topic === "story";

        if (topic === "why") return { topic, text, ...(await saveMotive(turn, id, text)) };
        if (topic === "story") return { topic, text, ...(await saveStory(turn, id, text)) };
        if (topic === "reply") await saveReply(turn, id, text);
        else if (!turn.answered.contact) await changeApplication(db, userId, id, { answers: { [topic]: text } });
        return { topic, text };
      }).then((result) =>
        // The question stays open for a shorter answer.
        !result.ok && result.code === "too-large" && turn.situation.asked
          ? { ...result, asks: turn.situation.asked }
          : result,
      ),
  });

async function saveMotive(turn: Turn, id: string, text: string) {
  const { db, userId } = turn;
  const { asked } = turn.situation;
  // Passing on the question must not take back a reason that was given on the Job tab meanwhile.
  const outcome = text
    ? await editPlan(await deskOf(turn), id, { type: "motive", text })
    : await passOn(turn, id, "why");
  if (asked?.topic !== "why" && !isAboutName(asked)) return outcome;
  const request = await loadRequest(db, userId, await requireApplication(db, userId, id), { kind: "cover-letter" });
  const asks = (asked.topic === "role" && askName(request.job, "company")) || askStory(request);
  return { ...outcome, ...(asks && { asks }) };
}

async function saveStory(turn: Turn, id: string, text: string) {
  const { db, userId } = turn;
  const { asked } = turn.situation;
  if (!text) return passOn(turn, id, "story");
  const { resume, notes } = await loadMaterial(db, userId, await requireApplication(db, userId, id));
  const fact = listFacts(resume, notes).find((candidate) => candidate.text === asked?.fact);
  if (!fact)
    throw new UserError("unknown-fact", "The line that I asked about has changed. Add the story on the Job tab.");
  return editPlan(await deskOf(turn), id, { type: "story", fact: factKey(fact), text });
}

const passOn = ({ db, userId }: Turn, id: string, topic: "why" | "story") =>
  withApplication(db, userId, id, async (tx, { answers }) => {
    await updateApplication(tx, userId, id, { answers: { [topic]: "", ...answers } });
    return {};
  });

async function saveReply(turn: Turn, id: string, text: string): Promise<void> {
  const { db, userId } = turn;
  const { asked } = turn.situation;
  const question = asked?.question;
  if (!question) throw new UserError("no-question", "Tell me the form's question first.");
  const reply = await mendAnswer(turn, id, text);
  await withApplication(db, userId, id, (tx, { answers }) =>
    updateApplication(tx, userId, id, { answers: { ...answers, form: withReply(answers, question, reply) } }),
  );
}
