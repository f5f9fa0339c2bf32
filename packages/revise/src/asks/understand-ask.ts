import type { Change } from "@sincerely/core";
import { asksForEdit, clausesOf, keptBy } from "./ask-clauses";
import { askedLength, limitIn } from "./asked-length";
import { namesPart } from "./named-part";
import { wantedNudges } from "./nudge-phrases";

/** What rules make of a request. */
export type UnderstoodAsk = {
  changes: Change[];
  voice: boolean;
  stories: boolean;
  ready: boolean;
  /** The clause that confines the changes to one part: "shorten the second paragraph". */
  part?: string;
  /** The clauses that only a model could follow. */
  unread: string[];
};

const VOICE =
  /\b(?:sounds? (?:more )?like me|my (?:own )?(?:voice|style)|less (?:robotic|generic|like (?:an? )?(?:ai|machine|robot))|(?:stock|canned) phras|clich[eé])/i;
const STORIES =
  /\b(?:remove|delete|drop|cut|take out)\b.{0,30}\b(?:unsupported|untrue|not true|made[- ]up|invented)\b/i;
const READY =
  /\b(?:get (?:it|this) ready|(?:check|fix|polish|proofread) (?:it|this|the (?:letter|draft|errors|mistakes|problems)|my (?:letter|draft)|everything)|is (?:it|this) ready)\b/i;
const DROPS =
  /\b(?:drop|remove|delete|cut|lose|omit|skip|(?:leave|take) out|get rid of|(?:don['’]?t|do not) mention)\s+(?:(?:the|that|any|all|every) )?(?:(?:part|bit|sentence|line|stuff|mention|reference|paragraph|section)s? (?:about|on|of|to|with|mentioning|where I (?:mention|talk about)) )?["“']?(.{2,80}?)["”']?(?: (?:part|bit|sentence|line|stuff))?(?:,? please)?[.!?]*$/i;
// "I cut waste by 12%" tells of the user's work, and asks for nothing.
const TELLS_DEED =
  /(?<!(?:can|could|should) )\b(?:I|we) (?:also |have |once )?cut\b|^cut (?!the (?:part|bit|sentence|line)).{1,80} (?:by|from) (?:[$£€]?\d|half)/i;
const DROPS_THIS =
  /^(?:please )?(?:drop|remove|delete|cut|take out) (?:this|that|it)(?: (?:sentence|part|bit|paragraph))?(?: out)?(?:,? please)?[.!]*$/i;
/** The topic of "drop this", which only a selection can give a meaning. */
export const SELECTED = "the selected text";

export function understandAsk(ask: string, text: string): UnderstoodAsk {
  const clauses = clausesOf(ask);
  const keep = clauses.flatMap((clause) => keptBy(clause) || []);
  const read = clauses.filter((clause) => keptBy(clause) === null).map((clause) => readClause(clause, text));
  const known = read.filter(isUnderstood);
  // A part can be the subject of the whole request. Beside changes to the whole draft, rules cannot keep it apart.
  const isConfined = ({ clause, changes }: (typeof read)[number]) =>
    namesPart(clause) && changes.length > 0 && changes.every(({ type }) => type !== "drop");
  const followed = known.length === 1 ? known : known.filter((one) => !isConfined(one));
  const changes = followed.flatMap((one) => one.changes);
  // In "too long, fit 150 words" the figure is what counts.
  const withFigure = followed.filter(({ clause }) => limitIn(clause)).flatMap((one) => one.changes);
  const fit = [...withFigure, ...changes].find((change) => change.type === "fit");
  return {
    changes: [...changes.filter(({ type }) => type !== "fit"), ...(fit ? [{ ...fit, keep }] : [])],
    voice: followed.some(({ voice }) => voice),
    stories: followed.some(({ stories }) => stories),
    ready: followed.some(({ ready }) => ready),
    part: followed.find(isConfined)?.clause,
    unread: read
      .filter((one) => !followed.includes(one) && (known.includes(one) || asksForEdit(one.clause)))
      .map(({ clause }) => clause),
  };
}

function readClause(clause: string, text: string) {
  const limit = askedLength(clause, text);
  const flags = { voice: VOICE.test(clause), stories: STORIES.test(clause), ready: READY.test(clause) };
  const dropped = TELLS_DEED.test(clause) ? undefined : DROPS.exec(clause)?.[1];
  // "Drop the jargon" and "cut it to 200 words" name no topic.
  const isTopic =
    dropped && !flags.stories && !VOICE.test(dropped) && !/^(?:it|this|down)\b/i.test(dropped) && !limitIn(dropped);
  const topic = DROPS_THIS.test(clause) ? SELECTED : isTopic && wantedNudges(`no ${dropped}`).length === 0 && dropped;
  const changes: Change[] = [
    ...(topic ? [{ type: "drop", topic } as const] : []),
    ...wantedNudges(clause).map((nudge) => ({ type: "restyle", nudge }) as const),
    ...(limit ? [{ type: "fit", limit } as const] : []),
  ];
  return { clause, changes, ...flags };
}

export const isUnderstood = ({ changes, voice, stories, ready }: Omit<UnderstoodAsk, "unread">): boolean =>
  changes.length > 0 || voice || stories || ready;
