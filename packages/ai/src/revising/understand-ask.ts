import type { Change } from "@sincerely/documents";
import { countWords } from "@sincerely/prose";
import { limitIn } from "../agents/rules/wanted-limit";
import { wantedNudges } from "../agents/rules/wanted-preferences";

/** What rules make of a request. All is empty when only a model could follow it. */
export type UnderstoodAsk = { changes: Change[]; voice: boolean; stories: boolean; ready: boolean };

const SHORTER =
  /\b(?:shorter(?! sentences)|shorten(?! the sentences)|(?<!not )too (?:long|lengthy)|briefer|(?:trim|condense)(?= (?:it|this|that|the|my|down)\b|[.!]*$)|cut (?:it|this|the \w+) down)\b/i;
const VOICE =
  /\b(?:sounds? (?:more )?like me|my (?:own )?(?:voice|style)|less (?:robotic|generic|like (?:an? )?(?:ai|machine|robot))|(?:stock|canned) phras|clich[eé])/i;
const STORIES =
  /\b(?:remove|delete|drop|cut|take out)\b.{0,30}\b(?:unsupported|untrue|not true|made[- ]up|invented)\b/i;
const READY =
  /\b(?:get (?:it|this) ready|(?:check|fix|polish|proofread) (?:it|this|the (?:letter|draft|errors|mistakes|problems)|my (?:letter|draft)|everything)|is (?:it|this) ready)\b/i;
const DROPS =
  /\b(?:drop|remove|delete|cut|lose|omit|skip|(?:leave|take) out|get rid of|(?:don['’]?t|do not) mention)\s+(?:(?:the|that|any|all|every) )?(?:(?:part|bit|sentence|line|stuff|mention|reference|paragraph|section)s? (?:about|on|of|to|with|mentioning|where I (?:mention|talk about)) )?["“']?(.{2,80}?)["”']?(?: (?:part|bit|sentence|line|stuff))?(?:,? please)?(?:[.!]*$|,? and (?:make|fit|keep)\b)/i;
const DROPS_THIS =
  /^(?:please )?(?:drop|remove|delete|cut|take out) (?:this|that|it)(?: (?:sentence|part|bit|paragraph))?(?: out)?(?:,? please)?[.!]*$/i;
/** The topic of "drop this", which only a selection can give a meaning. */
export const SELECTED = "the selected text";
// A fifth less is a cut that one can see, and it leaves room to ask again.
const SHARE_KEPT = 0.8;

export function understandAsk(ask: string, text: string): UnderstoodAsk {
  const shorter = SHORTER.test(ask) && ({ max: Math.floor(countWords(text) * SHARE_KEPT), unit: "words" } as const);
  const limit = limitIn(ask) ?? shorter;
  const flags = { voice: VOICE.test(ask), stories: STORIES.test(ask), ready: READY.test(ask) };
  const nudges = wantedNudges(ask);
  const dropped = DROPS.exec(ask.trim())?.[1];
  // "Drop the jargon" and "cut it to 200 words" name no topic.
  const isTopic =
    dropped && !flags.stories && !VOICE.test(dropped) && !/^(?:it|this|down)\b/i.test(dropped) && !limitIn(dropped);
  const topic = DROPS_THIS.test(ask.trim())
    ? SELECTED
    : isTopic && wantedNudges(`no ${dropped}`).length === 0 && dropped;
  const changes: Change[] = [
    ...(topic ? [{ type: "drop", topic } as const] : []),
    ...nudges.map((nudge) => ({ type: "restyle", nudge }) as const),
    ...(limit ? [{ type: "fit", limit } as const] : []),
  ];
  return { changes, ...flags };
}

export const isUnderstood = ({ changes, voice, stories, ready }: UnderstoodAsk): boolean =>
  changes.length > 0 || voice || stories || ready;
