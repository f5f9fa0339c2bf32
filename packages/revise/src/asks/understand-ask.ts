import type { Change, LengthLimit } from "@sincerely/core";
import { countWords, lengthIn } from "@sincerely/prose";
import { namesPart } from "./named-part";
import { wantedNudges } from "./nudge-phrases";

const EDIT =
  "add|mention|say|include|explain|put|move|swap|change|replace|reword|rephrase|rewrite|translate|emphasi[sz]e|highlight|focus|start|open|end|turn|make|use|drop|remove|delete|cut|lose|omit|skip|leave|take|get|shorten|trim|condense|fit|keep|fix|check";
const LEAD = "(?:(?:please|also|then|just|(?:can|could) you) )*";
const REFUSAL = "(?:don['’]?t|do not|no need to|without)";
const JOINT = new RegExp(
  `(?<!\\b(?:[a-z]|mr|ms|mrs|dr|st))[.;!?] +|(?:,? (?:and|but|then)|,) (?=${LEAD}(?:${EDIT}|${REFUSAL}) )|, (?:just|only) `,
  "i",
);
const OPENS_WITH_EDIT = new RegExp(`^${LEAD}(?:${EDIT}) `, "i");
const KEEPS = new RegExp(
  `^${LEAD}(?:keep|${REFUSAL} (?:remove|drop|cut|delete|lose|touch|change|shorten|make (?:it|this) (?:any )?shorter))\\b ?(.*)`,
  "i",
);

/** The things that one message asks for. "Excel and Spanish" stays whole; "shorter, and add a date" is two. */
const clausesOf = (ask: string): string[] =>
  ask
    .replace(/\s+/g, " ")
    .split(JOINT)
    .map((clause) => clause.trim())
    .filter(Boolean);

/** As against "thanks" or "it reads well". */
const asksForEdit = (clause: string): boolean => OPENS_WITH_EDIT.test(clause);

/** What a clause wants left alone, which may be empty. Null when it wants a change, as "keep it under 200 words" does. */
function keptBy(clause: string): string | null {
  const [, kept] = KEEPS.exec(clause) ?? [];
  if (
    kept === undefined ||
    (/\bkeep\b/i.test(clause) && !/^(?:(?:the|my) (?!letter|draft|tone)|everything|all )/i.test(kept))
  )
    return null;
  return kept.replace(/^(?:the |my )?(?:(?:part|bit|sentence|line|paragraph)s? (?:about|on) )?|[.!]+$/gi, "");
}

const SHORTER =
  /\b(?:shorter(?! sentences)|shorten(?! the sentences)|(?<!not )too (?:long|lengthy)|briefer|(?:trim|condense)(?= (?:it|this|that|the|my|down)\b|[.!]*$)|cut (?:it|this|the \w+) down)\b/i;
const AMOUNT = "\\d[\\d,]{0,6}[ -]?(?:words?|char(?:acter)?s?)";
const ROUGHLY = "(?:about |around |roughly |another |at least )?";
const LESS_BY = new RegExp(
  `\\b(?:by|cut|trim|remove|drop|lose|delete|(?:take|cut) out|shave off) ${ROUGHLY}${AMOUNT}|${AMOUNT} (?:shorter|fewer|less|over|too (?:long|many))\\b`,
  "i",
);
const NO_MAXIMUM = new RegExp(
  `\\b(?:at least|minimum(?: of)?|no (?:fewer|less) than|add|from) ${ROUGHLY}${AMOUNT}|${AMOUNT} (?:longer|more|or more|minimum)\\b`,
  "gi",
);
const HALF =
  /\b(?:halve (?:it|this|the)|(?:it|this|letter|draft|paragraph|length) (?:down )?(?:in|by) half|half (?:as long|the length))\b/i;
// A fifth less is a cut that one can see, and it leaves room to ask again.
const SHARE_KEPT = 0.8;

/** The most that a request allows `text`: "fit 200 words", "30 words shorter", "half as long" or just "shorter". */
function askedLength(ask: string, text: string): LengthLimit | undefined {
  const less = limitIn(LESS_BY.exec(ask)?.[0] ?? "");
  if (less && !/\blonger\b/i.test(ask)) return { ...less, max: Math.max(1, lengthIn(less.unit, text) - less.max) };
  const stated = less ? undefined : limitIn(ask.replace(NO_MAXIMUM, ""));
  const share = HALF.test(ask) ? 0.5 : SHORTER.test(ask) && SHARE_KEPT;
  return stated ?? (share ? { max: Math.floor(countWords(text) * share), unit: "words" } : undefined);
}

const LIMIT = /\b(\d{1,2},\d{3}|\d{2,5})[ -]?(words?|char(?:acter)?s?)\b/i;

export function limitIn(message: string): LengthLimit | undefined {
  const [, max, unit = ""] = LIMIT.exec(message) ?? [];
  return max ? { max: Number(max.replace(",", "")), unit: /^w/i.test(unit) ? "words" : "characters" } : undefined;
}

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
