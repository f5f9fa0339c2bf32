import { classifyMessage, type DraftKind } from "@sincerely/documents";
import type { Reply } from "../../models/local-model";
import type { Situation } from "../situation";
import { isApproval } from "./approval";
import { jobNamesIn } from "./job-names";
import { SAYINGS } from "./sayings";
import { mayBeFact, statedFact } from "./stated-fact";
import { wantedPreferences } from "./wanted-preferences";

const DRAFT_TOOLS: Record<DraftKind, string> = { "cover-letter": "generateCoverLetter", outreach: "generateOutreach" };

const ASKS_FOR_OUTREACH =
  /\b(?:outreach|reach out|cold (?:e-?mail|message)|(?:message|e-?mail|note|dm) (?:to|for) (?!me\b))/i;
const ASKS_FOR_LETTER =
  /^(?:a |the )?cover(?:ing)? letter\b|\b(?:write|draft|create|generate|redo|rewrite|need|want|like|give me|make me|do)\b.{0,30}\bletter\b/i;
const ASKS_AGAIN =
  /\b(?:(?:another|different|new|fresh) (?:version|one|draft|go|try|take)|try again|start (?:over|again)|regenerate|(?:re)?write (?:it|one|again)|redo|go ahead)\b/i;
const ASKS_TO_SEND = /\b(?:send|submit|e-?mail) (?:it|this|that|them|the|my)\b|\bapply for me\b/i;
const ASKS_ABOUT_STYLE = /\bmy (?:writing )?(?:style|voice)\b/i;
const THANKS = /^(?:thanks|thank you|cheers|ta|ok(?:ay)?|got it)\b.{0,20}$/i;
const GREETS =
  /^(?:hi|hello|hey|good (?:morning|afternoon|evening)|help)\b.{0,20}$|\bwhat (?:can|do) you do\b|\bhow does (?:this|it) work\b/i;

const write = (kind: DraftKind): Reply => ({ call: DRAFT_TOOLS[kind], input: {} });

export const PLAN_FOR_POST: Reply[] = [{ call: "saveJob", input: {} }, write("cover-letter")];

/** What the rules do about a message: tool calls in order, or something to say. */
export function planFor(message: string, { application, draft, hasResume }: Situation): Reply[] {
  const rewrite = draft ? [write(draft.kind)] : [];
  if (classifyMessage(message) === "link") return [{ say: SAYINGS.link }];

  const fact = statedFact(message);
  if (fact) return [{ call: "saveFact", input: { text: fact } }];

  const wantedKind = ASKS_FOR_OUTREACH.test(message)
    ? "outreach"
    : ASKS_FOR_LETTER.test(message)
      ? "cover-letter"
      : null;
  const drafting = wantedKind ? [write(wantedKind)] : [];
  if (isApproval(message)) {
    if (!draft) return [{ say: SAYINGS.nothingToApprove }];
    return [{ call: "updateWritingStyle", input: { artifactKind: draft.kind, draftId: draft.id } }, ...drafting];
  }

  const names = jobNamesIn(message);
  const preferences = wantedPreferences(message);
  const changes = [
    ...(names ? [{ call: "correctJob", input: names }] : []),
    ...(preferences ? [{ call: "savePreferences", input: preferences }] : []),
  ];
  if (changes.length > 0) return [...changes, ...(wantedKind ? drafting : rewrite)];

  if (wantedKind) return drafting;
  if (ASKS_TO_SEND.test(message)) return [{ say: SAYINGS.neverSends }];
  if (ASKS_AGAIN.test(message)) return [write(draft?.kind ?? "cover-letter")];
  if (ASKS_ABOUT_STYLE.test(message)) return [{ say: SAYINGS.style }];
  if (mayBeFact(message)) return [{ call: "saveFact", input: { text: message } }];
  if (THANKS.test(message)) return [{ say: SAYINGS.welcome }];

  const nextStep = !hasResume ? SAYINGS.needsResume : application ? SAYINGS.abilities : SAYINGS.needsPost;
  return [{ say: `${GREETS.test(message) ? SAYINGS.hello : SAYINGS.notUnderstood} ${nextStep}` }];
}
