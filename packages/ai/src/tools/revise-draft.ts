import { DRAFT_KINDS, type DraftKind, KIND_TRAITS, UserError } from "@sincerely/core";
import { listDrafts } from "@sincerely/db";
import type { ReviseDraftResult } from "@sincerely/workspace";
import { tool } from "ai";
import { z } from "zod";
import { proposeRevision } from "../drafts/proposals";
import { asResult, deskOf, draftOfKind, type Turn } from "./turn";

/** The editor always gets the user's own message. An instruction can only add to it. */
export const reviseDraftTool = (turn: Turn) =>
  tool({
    description:
      "Make any change to an existing draft that the user's latest message asks for, all in one call. The changes are offered to them, not applied. It ends your turn and replies for you, so call it last.",
    inputSchema: z.object({
      instruction: z.string().optional().describe("What to change, only if their latest message does not say it all"),
      draft: z.enum(DRAFT_KINDS).optional().describe("The draft that they name. Leave out for the open one"),
    }),
    execute: ({ instruction, draft: kind }, { abortSignal: signal }): Promise<ReviseDraftResult> =>
      asResult("reviseDraft", async () => {
        const { id: draftId, kind: draftKind } = await findDraft(turn, kind);
        const intents = turn.builtIn?.edits.get(draftKind);
        const asked = intents ? { ask: instruction, intents } : { ask: turn.message.text, instruction };
        const order = { ...asked, earlier: turn.situation.earlier, signal, onProgress: turn.onRevisionProgress };
        const {
          offered,
          notices,
          note,
          facts,
          choices = [],
        } = await proposeRevision(await deskOf(turn), draftId, order);
        const named = { draft: [KIND_TRAITS[draftKind].name] };
        turn.choices.push(
          ...choices.map(({ label, intent }) => ({
            label,
            intent: { ...intent, slots: { ...intent.slots, ...named } },
          })),
        );
        return { draftId, draftKind, patches: offered, notices, ...(note && { note }), ...(facts && { facts }) };
      }),
  });

/** Read afresh, since this turn may have written it. */
async function findDraft({ db, userId, focus }: Turn, kind?: DraftKind) {
  const drafts = focus.applicationId ? await listDrafts(db, userId, focus.applicationId) : [];
  const draft = drafts.find(({ id }) => id === focus.draftId) ?? null;
  const found = draftOfKind({ draft, drafts }, kind ?? draft?.kind);
  if (found) return found;
  throw new UserError(
    "no-draft",
    `There is no ${kind ? KIND_TRAITS[kind].name : "draft"} to change yet. Ask me to write one first.`,
  );
}
