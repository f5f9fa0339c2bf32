import { type Contact, type DraftKind, textSchema } from "@sincerely/core";
import { hasPhrase } from "@sincerely/english";
import { z } from "zod";
import { isAfterContact } from "../brief/brief";
import type { Slot } from "../drafts/generate-draft";
import type { Turn } from "./turn";

export const CONTACT_TOPICS = ["who", "when", "discussed"] as const;

export const contactInputSchema = z
  .object({
    recipient: textSchema(200).describe("The name of the person it is for, as the user typed it"),
    when: textSchema(100).describe("When they spoke, as typed"),
    topic: textSchema(500).describe("What they discussed, as typed"),
    askWho: z.boolean().describe("It is for someone whom the user did not name"),
  })
  .partial();

export type ContactInput = z.infer<typeof contactInputSchema>;

/** Only what stands in the user's message, so that no model can make up a person or a meeting. */
function verified({ recipient, when, topic }: ContactInput, message: string): Contact {
  const said = Object.entries({ who: recipient, when, discussed: topic });
  return Object.fromEntries(said.filter(([, words]) => words && hasPhrase(message, words)));
}

/** Whether what was said may be about a conversation that is known already. */
const agrees = (said: Contact, known: Contact): boolean =>
  known.who !== "" &&
  (["who", "when"] as const).every((topic) => {
    const [now, before] = [said[topic], known[topic]];
    return now === undefined || before === undefined || hasPhrase(before, now);
  });

/** Whom a draft is for. Null when the message says nothing new and the application's answers hold. */
export function contactFor(
  turn: Turn,
  kind: DraftKind,
  input: ContactInput,
  { application, earlier }: Slot,
): Contact | null {
  const pending = turn.answered ?? turn.situation.asked;
  const own = (pending?.kind === kind ? pending.contact : undefined) ?? earlier?.contact ?? null;
  // An answer has been taken whole already.
  if (turn.answered || turn.message.isPost) return own;

  const said = verified(isAfterContact(kind) ? input : { recipient: input.recipient }, turn.message.text);
  if (input.askWho && !said.who) return said;
  if (Object.keys(said).length === 0) return own;

  const { who, when, discussed } = application.answers;
  const known = [own, isAfterContact(kind) ? { who, when, discussed } : null].find((one) => one && agrees(said, one));
  return { ...known, ...said, ...(known?.who && { who: known.who }) };
}
