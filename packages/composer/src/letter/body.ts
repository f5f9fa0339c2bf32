import { countWords } from "@sincerely/prose";
import { cameBefore, samePlace } from "../evidence/timeline";
import { upperFirst } from "../grammar/casing";
import { splitMethod } from "../grammar/method";
import {
  ASKS,
  AT_EARLIER_EMPLOYER,
  AT_EMPLOYER,
  BRIDGES,
  FURTHER_ASKS,
  FURTHER_LIST_LEAD_INS,
  IN_ADDITION,
  IN_CURRENT_POSITION,
  IN_LAST_POSITION,
  IN_SAME_POSITION,
  IN_THAT_POSITION,
  LIST_LEAD_INS,
  SECTION_SETTINGS,
  WHILE_THERE,
} from "../phrases/body";
import type { Phrase } from "../phrases/phrase";
import type { Material, Point } from "./material";
import { type Place, placeSlots } from "./names";
import { paragraph, type Thought, thought } from "./paragraph";
import { type Step, sameSource, toParagraphs, toSteps, withoutPadding } from "./passages";
import { tell } from "./tell";

/** What the opening has said already: its words, the position it named last, and any point it told. */
export type Opening = { text: string; place: Place | null; point?: Point };

export const NO_OPENING: Opening = { text: "", place: null };

/** The point before and the position last named, so that no achievement seems to belong to another. */
type Thread = {
  previous: Point | null;
  place: Place | null;
  joints: Set<"method" | "also" | "addition">;
  asks: number;
  /** Whether the body has told a point yet. */
  isUnderWay: boolean;
};

/** Where a point stands: after what the post asks for, at the head of a paragraph, within one, or in a list. */
type Use = "answer" | "head" | "prose" | "list";

// A mixed letter lists this many points, after telling the others.
const LISTED_WHEN_MIXED = 2;
// "In my current role" and "also".
const LEAD_IN_WORDS = 5;

const threadFrom = ({ place, point }: Opening): Thread => ({
  previous: point ?? null,
  place,
  joints: new Set(),
  asks: 0,
  isUnderWay: false,
});

/** The paragraphs and lists that tell the points. */
export function body(material: Material, points: readonly Point[], asks: number, opening: Opening): string[] {
  const { voice } = material;
  const { structurePref } = voice.style;
  const steps = toSteps(points, asks, opening.place, opening.text);
  const thread = threadFrom(opening);
  if (structurePref === "paragraph" || points.length < 2)
    return prose(withoutPadding(steps, points, opening.point), thread, material);

  const told = structurePref === "mixed" ? Math.max(1, steps.length - LISTED_WHEN_MIXED) : 0;
  const before = prose(steps.slice(0, told), thread, material);
  const first = steps[0]?.ask ?? null;
  const need = told === 0 ? paragraph(bringUp(first?.grammar === "same" ? null : first, thread, material), voice) : "";
  const leadIn = voice.say(told > 0 ? FURTHER_LIST_LEAD_INS : LIST_LEAD_INS);
  const heading = [before.pop() ?? need, leadIn && `${voice.finish(upperFirst(leadIn))}:`].filter(Boolean).join(" ");
  // A list is read before the text around it, so it names its employers afresh.
  const list = threadFrom(NO_OPENING);
  const items = steps.slice(told).map(({ point }) => `- ${paragraph(tellPoint(point, list, material, "list"), voice)}`);
  return [...before, [heading, ...items].filter(Boolean).join("\n")];
}

function bringUp(ask: Step["ask"], thread: Thread, { voice }: Material): Thought[] {
  if (!ask) return [];
  if (ask.grammar === "same") return thought(voice.say(ASKS.same));
  const phrases = (thread.asks++ > 0 ? FURTHER_ASKS[ask.grammar] : undefined) ?? ASKS[ask.grammar];
  return thought(voice.say(phrases, { ask: ask.text }, thread.asks));
}

const prose = (steps: readonly Step[], thread: Thread, material: Material): string[] =>
  toParagraphs(steps).map((part) => {
    const thoughts = part.flatMap(({ point, ask }, at) => {
      const need = bringUp(ask, thread, material);
      const bridges = (ask && BRIDGES[ask.grammar]) ?? [];
      const bridge = thought(material.voice.say(bridges, {}, thread.asks), ", and ");
      return [...need, ...bridge, ...tellPoint(point, thread, material, ask ? "answer" : at === 0 ? "head" : "prose")];
    });
    return paragraph(thoughts, material.voice);
  });

function tellPoint(point: Point, thread: Thread, material: Material, use: Use): Thought[] {
  const { voice } = material;
  const { previous, place } = thread;
  const { position } = point.fact;
  const continues = previous ? sameSource(previous, point) : position !== null && samePlace(position, place);
  const framing: Framing = continues
    ? carryOn(point, thread, material, use)
    : { setting: settingOf(point, thread, material) };
  Object.assign(thread, { previous: point, place: position, isUnderWay: true });
  const runsOn = framing.runsOn || (voice.style.avgSentenceLen === "long" && framing.setting === null);
  // Two employers share a sentence only where a word of time keeps their achievements apart.
  const staysApart = continues || (place !== null && position !== null && cameBefore(position, place));
  const joint = use === "answer" ? ": " : runsOn ? ", and " : staysApart ? "; " : null;
  const { clauses, also, setting } = { clauses: point.clauses, also: false, ...framing };
  return tell(clauses, { setting, also, ended: point.ended, joint }, voice);
}

type Framing = { setting: string | null; also?: boolean; runsOn?: boolean; clauses?: Point["clauses"] };

/** How a point follows another from the same position. No joint is used twice while another is left. */
function carryOn(point: Point, thread: Thread, { voice }: Material, use: Use): Framing {
  const { joints } = thread;
  const [first, ...rest] = point.clauses;
  if (!first || use === "list") return { setting: null };
  if (use === "head" || (use === "answer" && !thread.isUnderWay)) {
    const also = use === "head" && thread.previous !== null && !joints.has("also");
    if (also) joints.add("also");
    return { setting: voice.say(reminderOfPlace(point, thread, use)), also };
  }
  if (first.shape === "statement") return { setting: null };
  const split = voice.style.avgSentenceLen === "short" ? null : splitMethod(first);
  if (split && !joints.has("method")) {
    joints.add("method");
    return { setting: split.method, clauses: [split.result, ...rest] };
  }
  if (use === "answer") return { setting: null };
  if (!joints.has("also")) {
    joints.add("also");
    return { setting: null, also: true };
  }
  // Two brief points read better as one sentence than as a list with "in addition" between them.
  const pair = [...(thread.previous?.clauses ?? []), ...point.clauses].map(({ text }) => `I ${text}`).join(" and ");
  if (countWords(pair) + LEAD_IN_WORDS <= voice.manner.longestJoined && !pair.includes(","))
    return { setting: null, runsOn: true };
  const isFirstAddition = !joints.has("addition");
  joints.add("addition");
  return { setting: isFirstAddition ? voice.say(IN_ADDITION) : null };
}

/** A paragraph says where its first achievement happened, even when the employer has been named. */
function reminderOfPlace(
  { fact, clauses, ended }: Point,
  { previous, isUnderWay }: Thread,
  use: Use,
): readonly Phrase[] {
  if (!fact.position) return [];
  if (isUnderWay) return clauses[0]?.shape === "statement" ? WHILE_THERE : IN_SAME_POSITION;
  // The new job was mentioned last, so "that role" would be taken for it.
  if (previous || use === "answer") return ended ? IN_LAST_POSITION : IN_CURRENT_POSITION;
  return clauses[0]?.shape === "statement" ? WHILE_THERE : IN_THAT_POSITION;
}

function settingOf({ fact, clauses }: Point, { place: before }: Thread, { voice }: Material): string | null {
  const place = fact.position;
  if (!place) {
    const heading = fact.section ?? fact.kind;
    const setting = SECTION_SETTINGS.find(([pattern]) => pattern.test(heading))?.[1] ?? (before ? "separately" : null);
    return setting && clauses[0]?.shape === "action" ? voice.say([setting]) : null;
  }
  // "As a nurse at X, I was the fire warden" gives two titles at once, and "as a nurse, falls dropped" dangles.
  const takesTitle = clauses[0]?.shape === "action" && !/^(?:am|was) /.test(clauses[0].text);
  const slots = { ...placeSlots(place), ...(takesTitle ? {} : { aTitle: null }) };
  const isEarlier = before !== null && cameBefore(place, before);
  // Two jobs at one employer are told apart by their titles.
  if (before?.employer === place.employer)
    return voice.say(["as {aTitle}"], slots) ?? voice.say(["in another role there"]);
  const isShort = voice.style.avgSentenceLen === "short";
  return (
    voice.say(isShort ? ["at {employer}"] : isEarlier ? AT_EARLIER_EMPLOYER : AT_EMPLOYER, slots) ??
    voice.say(["at {employer}"], slots) ??
    voice.say(["as {aTitle}"], slots) ??
    (before ? voice.say(["in another role"]) : null)
  );
}
