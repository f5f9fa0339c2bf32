import { classifyMessage } from "@sincerely/documents";
import type { Reply } from "@sincerely/models";
import { isUnderstood, understandAsk } from "@sincerely/revise";
import { givesReason } from "../../intents/answer-phrases";
import { isApproval } from "../../intents/approval";
import { jobNamesIn } from "../../intents/job-names";
import { mayBeFact, statedFact } from "../../intents/stated-fact";
import { isLasting, wantedPreferences } from "../../intents/wanted-preferences";
import type { Situation } from "../situation";
import { planForAnswer, readsAsAnswer, save, tellsAtLength } from "./pending-question";
import { SAYINGS } from "./sayings";
import { wantedContact } from "./wanted-contact";
import { wantedDraft, write } from "./wanted-draft";

const ASKS_AGAIN =
  /\b(?:(?:another|different|new|fresh) (?:version|one|draft|go|try|take)|try again|start (?:over|again)|regenerate|(?:re)?write (?:it|one|again)|redo|go ahead)\b|^(?:again|one more|another)[.!]?$/i;
const ASKS_FOR_WRITING = /\b(?:write|draft|create|generate|now|next|also|then|do)\b/i;
const DECLINES_WRITING = /\b(?:don['’]?t|do not|no need to) (?:write|draft|need|want) (?:an?|any|another)\b/i;
const ASKS_FOR_LONGER = /\b(?:(?<!no )longer|too short|more detail)\b/i;
const ASKS_TO_UNDO = /\b(?:undo|revert|(?:previous|earlier|old|last) (?:version|draft))\b/i;
const ASKS_FOR_EDIT =
  /^(?:please |(?:can|could) you )*(?:make|change|replace|reword|rephrase|rewrite|fix|mention|add|put|move|swap|say|start|open|end|emphasi[sz]e|focus|translate)\b/i;
const WRITES_ANEW = /\b(?:write|draft|create|generate|another|new)\b/i;
const ASKS_TO_SEND = /\b(?:send|submit|e-?mail) (?:it|this|that|them|the|my)\b|\bapply for me\b/i;
const ASKS_ABOUT_STYLE = /\bmy (?:writing )?(?:style|voice)\b/i;
const THANKS = /^(?:thanks|thank you|cheers|ta|ok(?:ay)?|got it)\b.{0,20}$/i;
const GREETS =
  /^(?:hi|hello|hey|good (?:morning|afternoon|evening)|help)\b.{0,20}$|\bwhat (?:can|do) you do\b|\bhow does (?:this|it) work\b/i;

const REVISE: Reply = { call: "reviseDraft", input: {} };

export const PLAN_FOR_POST: Reply[] = [{ call: "saveJob", input: {} }, write({ kind: "cover-letter" })];

/** What the rules do about a message: tool calls in order, or something to say. */
export function movesFor(message: string, situation: Situation): Reply[] {
  const { application, draft, hasResume } = situation;
  const again = { kind: draft?.kind ?? "cover-letter", question: draft?.question };
  if (classifyMessage(message) === "link") return [{ say: SAYINGS.link }];

  const fact = statedFact(message);
  if (fact) return [{ call: "saveFact", input: { text: fact } }];

  if (situation.asked && tellsAtLength(message, situation) && !givesReason(message))
    return [save(situation.asked.topic)];
  if (DECLINES_WRITING.test(message)) return [{ say: SAYINGS.abilities }];

  const answer = planForAnswer(message, situation);
  if (answer && readsAsAnswer(message, situation)) return answer;

  const order = wantedDraft(message);
  const drafting = order ? [write(order, wantedContact(message, order.kind, application?.job))] : [];
  // A form's question may hold any words at all.
  if (order?.kind === "answer") return drafting;
  if (isApproval(message)) {
    if (!draft) return [{ say: SAYINGS.nothingToApprove }];
    // "The outreach looks good" names a draft without asking for a new one.
    const next = order?.kind !== draft.kind && ASKS_FOR_WRITING.test(message) ? drafting : [];
    return [{ call: "updateWritingStyle", input: { artifactKind: draft.kind, draftId: draft.id } }, ...next];
  }

  // "Less formal" is about the draft on the canvas. With "always", or with no draft, it is a preference.
  const preferences = wantedPreferences(message);
  const isPreference = preferences && (order || !draft || isLasting(message, preferences));
  const names = jobNamesIn(message);
  const changes = [
    ...(names ? [{ call: "correctJob", input: names }] : []),
    ...(isPreference ? [{ call: "savePreferences", input: preferences }] : []),
  ];
  const revising = draft && isUnderstood(understandAsk(message, draft.text)) ? [REVISE] : [];
  const isAboutThisDraft = order?.kind === draft?.kind && revising.length > 0 && !WRITES_ANEW.test(message);
  if (order && !isAboutThisDraft) return [...changes, ...drafting];
  if (names)
    return [...changes, ...(draft ? [write(again, { recipient: draft.contact ? names.recipient : undefined })] : [])];
  if (isAboutThisDraft && !isLasting(message, preferences)) return revising;
  if (changes.length + revising.length > 0) return [...changes, ...revising];

  if (ASKS_TO_SEND.test(message)) return [{ say: SAYINGS.neverSends }];
  if (ASKS_AGAIN.test(message)) return [write(again)];
  if (draft && ASKS_TO_UNDO.test(message)) return [{ say: SAYINGS.undo }];
  if (draft && ASKS_FOR_LONGER.test(message) && !mayBeFact(message)) return [{ say: SAYINGS.longer }];
  if (draft && ASKS_FOR_EDIT.test(message)) return [REVISE];
  if (ASKS_ABOUT_STYLE.test(message)) return [{ say: SAYINGS.style }];
  if (answer && !THANKS.test(message) && !GREETS.test(message)) return answer;
  if (mayBeFact(message)) return [{ call: "saveFact", input: { text: message } }];
  if (THANKS.test(message)) return [{ say: SAYINGS.welcome }];

  const nextStep = !hasResume ? SAYINGS.needsResume : application ? SAYINGS.abilities : SAYINGS.needsPost;
  return [{ say: `${GREETS.test(message) ? SAYINGS.hello : SAYINGS.notUnderstood} ${nextStep}` }];
}
