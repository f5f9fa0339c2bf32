import { classifyMessage, type DraftKind } from "@sincerely/documents";
import type { Reply } from "../../models/local-model";
import type { Situation } from "../situation";
import { isApproval } from "./approval";
import { bareName, jobNamesIn } from "./job-names";
import { SAYINGS } from "./sayings";
import { wantedShorter } from "./shorter";
import { mayBeFact, statedFact } from "./stated-fact";
import { wantedPreferences } from "./wanted-preferences";

const DRAFT_TOOLS: Record<DraftKind, string> = { "cover-letter": "generateCoverLetter", outreach: "generateOutreach" };

const ASKS_FOR_OUTREACH =
  /\b(?:outreach|reach out|cold (?:e-?mail|message)|(?:message|e-?mail|note|dm) (?:to|for) (?!me\b))|\blinkedin (?:message|note|dm)\b|\b(?:write|draft) (?:me )?an? (?:short |quick )?(?:message|e-?mail|dm)\b|^(?:message|e-?mail) the (?:recruiter|hiring manager)\b/i;
const ASKS_FOR_LETTER =
  /^(?:a |the )?cover(?:ing)? letter\b|\b(?:write|draft|create|generate|redo|rewrite|need|want|like|give me|make me|do)\b.{0,30}\bletter\b/i;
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
const DECLINES =
  /^(?:no|nope|skip(?: it)?|no (?:idea|thanks)|not (?:sure|now|yet)|(?:i )?(?:don['’]?t|do not) know|never mind)\b.{0,20}$/i;
const THANKS = /^(?:thanks|thank you|cheers|ta|ok(?:ay)?|got it)\b.{0,20}$/i;
const GREETS =
  /^(?:hi|hello|hey|good (?:morning|afternoon|evening)|help)\b.{0,20}$|\bwhat (?:can|do) you do\b|\bhow does (?:this|it) work\b/i;

const write = (kind: DraftKind): Reply => ({ call: DRAFT_TOOLS[kind], input: {} });

export const PLAN_FOR_POST: Reply[] = [{ call: "saveJob", input: {} }, write("cover-letter")];

/** What the rules do about a message: tool calls in order, or something to say. */
export function planFor(message: string, { application, draft, hasResume, asked }: Situation): Reply[] {
  const rewrite = draft ? [write(draft.kind)] : [];
  if (classifyMessage(message) === "link") return [{ say: SAYINGS.link }];

  const fact = statedFact(message);
  if (fact) return [{ call: "saveFact", input: { text: fact } }];

  if (DECLINES_WRITING.test(message)) return [{ say: SAYINGS.abilities }];

  const wantedKind = ASKS_FOR_OUTREACH.test(message)
    ? "outreach"
    : ASKS_FOR_LETTER.test(message)
      ? "cover-letter"
      : null;
  const drafting = wantedKind ? [write(wantedKind)] : [];
  if (isApproval(message)) {
    if (!draft) return [{ say: SAYINGS.nothingToApprove }];
    // "The outreach looks good" names a draft without asking for a new one.
    const next = wantedKind !== draft.kind && ASKS_FOR_WRITING.test(message) ? drafting : [];
    return [{ call: "updateWritingStyle", input: { artifactKind: draft.kind, draftId: draft.id } }, ...next];
  }

  const names = jobNamesIn(message);
  const wanted = { ...wantedShorter(message, draft), ...wantedPreferences(message) };
  const preferences = Object.keys(wanted).length > 0 ? wanted : null;
  const changes = [
    ...(names ? [{ call: "correctJob", input: names }] : []),
    ...(preferences ? [{ call: "savePreferences", input: preferences }] : []),
  ];
  if (changes.length > 0) return [...changes, ...(wantedKind ? drafting : rewrite)];

  if (wantedKind) return drafting;
  if (ASKS_TO_SEND.test(message)) return [{ say: SAYINGS.neverSends }];
  if (ASKS_AGAIN.test(message)) return [write(draft?.kind ?? "cover-letter")];
  if (draft && ASKS_TO_UNDO.test(message)) return [{ say: SAYINGS.undo }];
  if (draft && ASKS_FOR_EDIT.test(message)) return [{ say: SAYINGS.editByHand }];
  if (draft && ASKS_FOR_LONGER.test(message) && !mayBeFact(message)) return [{ say: SAYINGS.longer }];
  if (ASKS_ABOUT_STYLE.test(message)) return [{ say: SAYINGS.style }];
  if (asked && DECLINES.test(message)) return [{ say: SAYINGS.leftAsItIs }];
  const name = asked && !THANKS.test(message) && !GREETS.test(message) && bareName(message);
  if (name) return [{ call: "correctJob", input: { [asked]: name } }, ...rewrite];
  if (mayBeFact(message)) return [{ call: "saveFact", input: { text: message } }];
  if (THANKS.test(message)) return [{ say: SAYINGS.welcome }];

  const nextStep = !hasResume ? SAYINGS.needsResume : application ? SAYINGS.abilities : SAYINGS.needsPost;
  return [{ say: `${GREETS.test(message) ? SAYINGS.hello : SAYINGS.notUnderstood} ${nextStep}` }];
}
