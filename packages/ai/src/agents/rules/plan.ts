import { classifyMessage } from "@sincerely/documents";
import type { LengthLimit } from "@sincerely/prose";
import type { Reply } from "../../models/local-model";
import type { Situation } from "../situation";
import { isApproval } from "./approval";
import { jobNamesIn } from "./job-names";
import { planForAnswer, readsAsAnswer } from "./pending-question";
import { SAYINGS } from "./sayings";
import { wantedShorter } from "./shorter";
import { mayBeFact, statedFact } from "./stated-fact";
import { wantedDraft, write } from "./wanted-draft";
import { limitIn } from "./wanted-limit";
import { wantedPreferences } from "./wanted-preferences";

const ASKS_AGAIN =
  /\b(?:(?:another|different|new|fresh) (?:version|one|draft|go|try|take)|try again|start (?:over|again)|regenerate|(?:re)?write (?:it|one|again)|redo|go ahead)\b|^(?:again|one more|another)[.!]?$/i;
const ASKS_FOR_WRITING = /\b(?:write|draft|create|generate|now|next|also|then|do)\b/i;
const DECLINES_WRITING = /\b(?:don['’]?t|do not|no need to) (?:write|draft|need|want) (?:an?|any|another)\b/i;
const ASKS_FOR_LONGER = /\b(?:(?<!no )longer|too short|more detail)\b/i;
const ASKS_TO_UNDO = /\b(?:undo|revert|(?:previous|earlier|old|last) (?:version|draft))\b/i;
const ASKS_FOR_EDIT =
  /\b(?:remove|delete|change|replace|reword|fix|mention|leave out|take out)\b.{0,40}\b(?:paragraph|sentence|line|part|opening|intro|ending)\b/i;
const ASKS_TO_SEND = /\b(?:send|submit|e-?mail) (?:it|this|that|them|the|my)\b|\bapply for me\b/i;
const ASKS_ABOUT_STYLE = /\bmy (?:writing )?(?:style|voice)\b/i;
const THANKS = /^(?:thanks|thank you|cheers|ta|ok(?:ay)?|got it)\b.{0,20}$/i;
const GREETS =
  /^(?:hi|hello|hey|good (?:morning|afternoon|evening)|help)\b.{0,20}$|\bwhat (?:can|do) you do\b|\bhow does (?:this|it) work\b/i;

export const PLAN_FOR_POST: Reply[] = [{ call: "saveJob", input: {} }, write({ kind: "cover-letter" })];

/** What the rules do about a message: tool calls in order, or something to say. */
export function planFor(message: string, situation: Situation): Reply[] {
  const { application, draft, hasResume } = situation;
  const again = (limit?: LengthLimit) =>
    write({ kind: draft?.kind ?? "cover-letter", question: draft?.question, limit });
  if (classifyMessage(message) === "link") return [{ say: SAYINGS.link }];

  const fact = statedFact(message);
  if (fact) return [{ call: "saveFact", input: { text: fact } }];

  if (DECLINES_WRITING.test(message)) return [{ say: SAYINGS.abilities }];

  const answer = planForAnswer(message, situation);
  if (answer && readsAsAnswer(message, situation)) return answer;

  const order = wantedDraft(message);
  const drafting = order ? [write(order)] : [];
  // A form's question may hold any words at all.
  if (order?.kind === "answer") return drafting;
  if (isApproval(message)) {
    if (!draft) return [{ say: SAYINGS.nothingToApprove }];
    // "The outreach looks good" names a draft without asking for a new one.
    const next = order?.kind !== draft.kind && ASKS_FOR_WRITING.test(message) ? drafting : [];
    return [{ call: "updateWritingStyle", input: { artifactKind: draft.kind, draftId: draft.id } }, ...next];
  }

  const names = jobNamesIn(message);
  const preferences = wantedPreferences(message);
  const changes = [
    ...(names ? [{ call: "correctJob", input: names }] : []),
    ...(preferences ? [{ call: "savePreferences", input: preferences }] : []),
  ];
  const limit = limitIn(message) ?? wantedShorter(message, draft);
  if (order || changes.length > 0 || (draft && limit))
    return [...changes, ...(order ? drafting : draft ? [again(limit)] : [])];

  if (ASKS_TO_SEND.test(message)) return [{ say: SAYINGS.neverSends }];
  if (ASKS_AGAIN.test(message)) return [again()];
  if (draft && ASKS_TO_UNDO.test(message)) return [{ say: SAYINGS.undo }];
  if (draft && ASKS_FOR_EDIT.test(message)) return [{ say: SAYINGS.editByHand }];
  if (draft && ASKS_FOR_LONGER.test(message) && !mayBeFact(message)) return [{ say: SAYINGS.longer }];
  if (ASKS_ABOUT_STYLE.test(message)) return [{ say: SAYINGS.style }];
  if (answer && !THANKS.test(message) && !GREETS.test(message)) return answer;
  if (mayBeFact(message)) return [{ call: "saveFact", input: { text: message } }];
  if (THANKS.test(message)) return [{ say: SAYINGS.welcome }];

  const nextStep = !hasResume ? SAYINGS.needsResume : application ? SAYINGS.abilities : SAYINGS.needsPost;
  return [{ say: `${GREETS.test(message) ? SAYINGS.hello : SAYINGS.notUnderstood} ${nextStep}` }];
}
