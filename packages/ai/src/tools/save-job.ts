import { listDrafts, moveMessages } from "@sincerely/db";
import { type SaveJobResult, savePost } from "@sincerely/workspace";
import { tool } from "ai";
import { z } from "zod";
import { asResult, type Turn } from "./turn";

/** Takes no text: the post is the user's own message, so no model can alter it on the way. */
export const saveJobTool = ({ db, userId, message, focus }: Turn) =>
  tool({
    description: "Save the job that the user's latest message describes as a new application.",
    inputSchema: z.object({}),
    execute: (): Promise<SaveJobResult> =>
      asResult("saveJob", async () => {
        const { application, ...saved } = await savePost(db, userId, message.text);
        // A post whose letter failed, sent again, should get its letter.
        const existing = saved.existing && (await listDrafts(db, userId, application.id)).length > 0;
        await moveMessages(db, userId, message.id, application.id);
        message.isPost = true;
        Object.assign(focus, { applicationId: application.id, draftId: null });
        const { company, role, recipient, bait } = application.job;
        const asks = existing || (role && company) ? undefined : ({ topic: role ? "company" : "role" } as const);
        return { applicationId: application.id, company, role, recipient, existing, baitLines: bait.length, asks };
      }),
  });
