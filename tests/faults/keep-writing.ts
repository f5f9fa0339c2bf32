import { findDraft } from "@sincerely/db";
import { createTestUser } from "@sincerely/db/testing";
import { ngramEmbedder } from "@sincerely/evidence";
import { wholeTextFrom } from "@sincerely/prose";
// By file, since the package as a whole takes twice as long to load.
import { editDraft } from "../../packages/ai/src/drafts/edit-draft";
import { caseFile } from "../../packages/ai/src/testing/cases";
import { storeDraft } from "../../packages/ai/src/testing/store-draft";
import { approveDraft } from "../../packages/ai/src/writing-style/learn-from-approval";
import { importResume } from "../../packages/workspace/src/profile/resumes";

const LETTER = "Dear Dana,\n\nI built the on-time delivery report at Harrowgate Freight. It is read every morning.";

/** Saves and approves a new user's letter without end, and reports each write once it is acknowledged. */
export async function keepWriting(db, round, report) {
  const userId = await createTestUser(db);
  await importResume(db, userId, Buffer.from(caseFile("data-analyst", "resume.txt")));
  const { id: draftId } = await storeDraft(db, userId, LETTER);

  for (let count = 1; ; count++) {
    await report({ step: "saving" });
    const { revision } = await findDraft(db, userId, draftId);
    const text = `${LETTER}\n\nI would love to talk, and I can start soon. This is save ${count} of round ${round}.`;
    const edit = {
      baseRevision: revision,
      cause: "edited",
      text,
      subject: null,
      origins: wholeTextFrom("typed", text),
    };
    const { version } = await editDraft({ db, userId, embedder: ngramEmbedder }, draftId, edit);
    await report({ step: "approving", acknowledged: { draftId, version, text } });
    const { counted } = await approveDraft(db, userId, draftId);
    await report({ acknowledged: { draftId, version, text, approved: true, counted } });
  }
}
