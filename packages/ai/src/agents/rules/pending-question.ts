import type { Reply } from "../../models/local-model";
import type { Situation } from "../situation";
import { declines, givesReason } from "./answer-phrases";
import { bareName } from "./job-names";
import { SAYINGS } from "./sayings";
import { write } from "./wanted-draft";
import { limitIn } from "./wanted-limit";

const IS_REQUEST =
  /^(?:(?:please|now|ok(?:ay)?|actually|and|also),? )*(?:make|write|rewrite|draft|drop|remove|delete|change|keep|use|add|fit|shorten|address|remember|never|always|answer|try|get|check|can you|could you|don['’]?t)\b/i;
// Longer than this, a message that is no request answers the question, whatever words it happens to hold.
const MAX_COMMAND_WORDS = 6;

/** Whether to read a message as an answer before looking for a request in it. */
export const readsAsAnswer = (message: string, { asked }: Situation): boolean =>
  givesReason(message) ||
  (asked?.kind !== undefined && message.split(/\s+/).length > MAX_COMMAND_WORDS && !IS_REQUEST.test(message));

/** What to do with a message as the answer to the assistant's last question. Null when it is none. */
export function planForAnswer(message: string, { asked, draft }: Situation): Reply[] | null {
  const save = (topic: string): Reply => ({ call: "saveAnswer", input: { topic } });
  if (givesReason(message) && asked?.topic !== "reply") return [save("why"), write({ kind: "cover-letter" })];
  if (!asked) return null;

  const { topic, kind = "cover-letter", question, limit } = asked;
  const isContact = topic === "who" || topic === "when" || topic === "discussed";
  if (declines(message) && !isContact) return [{ say: SAYINGS.leftAsItIs }];
  if (topic === "question") return [write({ kind, question: message, limit: limitIn(message) ?? limit })];
  if (IS_REQUEST.test(message) || message.endsWith("?")) return null;
  if (topic !== "role" && topic !== "company") return [save(topic), write({ kind, question, limit })];

  const name = bareName(message);
  return name
    ? [
        { call: "correctJob", input: { [topic]: name } },
        ...(draft ? [write({ kind: draft.kind, question: draft.question })] : []),
      ]
    : null;
}
