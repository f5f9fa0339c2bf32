import { createTestUser } from "@sincerely/db/testing";
import { ngramEmbedder } from "@sincerely/evidence";
import { importResume } from "@sincerely/workspace";
import { loadChat } from "../agents/history";
import { respond } from "../chat/respond";
import { viewApplication } from "../drafts/views";
import { writerFor } from "../writers/choose-writer";
import { caseFile } from "./cases";

/** A user at the chat, who follows it into the application that a post makes. */
export async function chatUser(db, { resume = "data-analyst", model = null } = {}) {
  const userId = await createTestUser(db);
  if (resume) await importResume(db, userId, Buffer.from(caseFile(resume, "resume.txt")));

  const user = {
    userId,
    model,
    applicationId: null,
    async say(text, request = {}, context = {}) {
      const onFault = (error) => faults.push(error);
      const faults = [];
      const stream = await respond(
        { db, userId, model: user.model, embedder: ngramEmbedder, onFault, ...context },
        { applicationId: user.applicationId, draftId: null, id: crypto.randomUUID(), text, ...request },
      );
      const chunks = [];
      for await (const chunk of stream) chunks.push(chunk);
      if (faults.length > 0) throw faults[0];
      const of = (type) => chunks.filter((chunk) => chunk.type === type);
      const results = of("tool-output-available").map(({ output }) => output);
      user.applicationId = results.find(({ kind }) => kind === "saveJob")?.applicationId ?? user.applicationId;
      return {
        results,
        said: of("text-delta")
          .map(({ delta }) => delta)
          .join("")
          .trim(),
        progress: of("data-draft").map(({ data }) => data.text),
        choices: of("data-choices").flatMap(({ data }) => data.map(({ label }) => label)),
        errors: of("error").map(({ errorText }) => errorText),
      };
    },
    desk: async () => ({ db, userId, writer: await writerFor(user.model), embedder: ngramEmbedder }),
    pastePost: (name = resume) => user.say(caseFile(name, "job.txt")),
    application: () => viewApplication(db, userId, user.applicationId),
    draft: async (kind = "cover-letter") => (await user.application()).drafts.find((draft) => draft.kind === kind),
    chat: () => loadChat(db, userId, user.applicationId),
  };
  return user;
}
