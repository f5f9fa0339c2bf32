import { JOB_NAMES, textSchema, UserError } from "@sincerely/core";
import { type CorrectJobResult, changeApplication, type Question, requireApplication } from "@sincerely/workspace";
import { tool } from "ai";
import { z } from "zod";
import { askName } from "../planning/questions";
import { offeredName } from "./offered-name";
import { asResult, chanceAsked, focusedApplicationId, PLAINLY, type Turn } from "./turn";

export const jobNameSchema = textSchema(200);

export const correctJobTool = (turn: Turn) =>
  tool({
    description:
      "Set the current job's company, role or recipient to what the user has just said. It changes no draft.",
    inputSchema: z.object({ company: jobNameSchema, role: jobNameSchema, recipient: jobNameSchema }).partial(),
    execute: (names): Promise<CorrectJobResult> =>
      asResult("correctJob", async () => {
        const { db, userId, message } = turn;
        const { asked } = turn.situation;
        const agreed = chanceAsked(turn, "yes") >= PLAINLY ? asked?.offer : undefined;
        const said = (agreed ?? message.text).toLowerCase();
        if (!Object.values(names).every((name) => said.includes(name.toLowerCase()))) {
          throw new UserError("not-said", "I only take a name from your own message. Type it as it should appear.");
        }
        const before = await requireApplication(db, userId, focusedApplicationId(turn));
        const taken = { ...names };
        let offered: Question | undefined;
        for (const topic of JOB_NAMES) {
          const words = names[topic];
          if (!words) continue;
          taken[topic] = agreed ?? offeredName(words, topic, message.text, before.job);
          if (taken[topic]) continue;
          delete taken[topic];
          offered ??= { ...askName(before.job, topic), topic, offer: words };
        }
        const { id, job } = await changeApplication(db, userId, before.id, taken);
        const asks = offered ?? (asked?.topic === "role" && askName(job, "company"));
        const { company, role, recipient } = job;
        return { applicationId: id, company, role, recipient, ...(asks && { asks }) };
      }),
  });
