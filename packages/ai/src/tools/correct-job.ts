import { textSchema, UserError } from "@sincerely/core";
import { type CorrectJobResult, changeApplication } from "@sincerely/workspace";
import { tool } from "ai";
import { z } from "zod";
import { asResult, focusedApplicationId, type Turn } from "./turn";

export const jobNameSchema = textSchema(200);

export const correctJobTool = (turn: Turn) =>
  tool({
    description: "Set the current job's company, role or recipient to what the user has just said.",
    inputSchema: z.object({ company: jobNameSchema, role: jobNameSchema, recipient: jobNameSchema }).partial(),
    execute: (names): Promise<CorrectJobResult> =>
      asResult("correctJob", async () => {
        const said = turn.message.text.toLowerCase();
        if (!Object.values(names).every((name) => said.includes(name.toLowerCase()))) {
          throw new UserError("not-said", "I only take a name from your own message. Type it as it should appear.");
        }
        const { id, job } = await changeApplication(turn.db, turn.userId, focusedApplicationId(turn), names);
        return { applicationId: id, company: job.company, role: job.role, recipient: job.recipient };
      }),
  });
