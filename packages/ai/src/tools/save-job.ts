import { listDrafts, moveMessages } from "@sincerely/db";
import { changeApplication, type SaveJobResult, savePost } from "@sincerely/workspace";
import { tool } from "ai";
import { z } from "zod";
import { askName } from "../planning/questions";
import { rereadJob } from "../reading/reread-job";
import { asResult, type Turn } from "./turn";

/** Takes no text: the post is the user's own message, so no model can alter it on the way. */
export const saveJobTool = ({ db, userId, model, message, focus }: Turn) =>
  tool({
    description: "Save the job that the user's latest message describes as a new application.",
    inputSchema: z.object({}),
    execute: (_input, { abortSignal }): Promise<SaveJobResult> =>
      asResult("saveJob", async () => {
        const { application, ...saved } = await savePost(db, userId, message.text);
        // A post whose letter failed, sent again, should get its letter.
        const existing = saved.existing && (await listDrafts(db, userId, application.id)).length > 0;
        await moveMessages(db, userId, message.id, application.id);
        message.isPost = true;
        Object.assign(focus, { applicationId: application.id, draftId: null });
        const found = model && !saved.existing ? await rereadJob(model, application.job, abortSignal) : {};
        const { job } =
          Object.keys(found).length > 0 ? await changeApplication(db, userId, application.id, found) : application;
        const { company, role, recipient, bait } = job;
        const asks = existing ? undefined : (askName(job, "role") ?? askName(job, "company") ?? undefined);
        return { applicationId: application.id, company, role, recipient, existing, baitLines: bait.length, asks };
      }),
  });
