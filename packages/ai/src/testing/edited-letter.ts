import { wholeTextFrom } from "@sincerely/prose";
import { editDraft } from "../drafts/edit-draft";
import { decidePatches } from "../drafts/proposals";
import { chatUser } from "./chat-user";

export const PARAGRAPHS = [
  "I am applying for the Data Analyst, Platform Insights role at Nimbrel Logistics. I am passionate about clean data.",
  "At Harrowgate Freight I found $1.2M in duplicate carrier invoices by matching billing records against shipment logs. I also trained twelve coworkers on pivot tables.",
  "At Bellwick Home Goods I built an Excel reorder model that reduced stockouts by 18% across 26 stores. My cat, Biscuit, approves of this move.",
  "I would welcome the chance to talk. Thank you for your time.",
];
export const letterOf = (paragraphs) =>
  ["Dear Dana Whitlock,", ...paragraphs, "Sincerely,\nMarisol Quiñones"].join("\n\n");
export const TYPED_LETTER = letterOf(PARAGRAPHS);

/** A user who has typed over their cover letter, with "why this employer" still open. */
export async function userWithEdits(db, text = TYPED_LETTER) {
  const user = await chatUser(db);
  await user.pastePost();
  const edits = {
    async type(typed, kind = "cover-letter") {
      const { id, revision, subject } = await user.draft(kind);
      const origins = wholeTextFrom("typed", typed);
      await editDraft(await user.desk(), id, {
        baseRevision: revision,
        cause: "edited",
        subject,
        origins,
        text: typed,
      });
    },
    /** The draft's text once all that is on offer has been accepted. */
    async accept(kind = "cover-letter") {
      const { id, proposal, text: before } = await user.draft(kind);
      const accept = proposal?.patches.map((patch) => patch.id) ?? [];
      return accept.length > 0
        ? (await decidePatches(await user.desk(), id, { accept, reject: [] })).draft.text
        : before;
    },
  };
  await edits.type(text);
  return Object.assign(user, edits);
}
