import { cameBefore, isCurrent, samePlace } from "../evidence/timeline";
import { upperFirst } from "../grammar/casing";
import {
  ASKS,
  AT_EARLIER_EMPLOYER,
  AT_EMPLOYER,
  AT_PRESENT,
  FURTHER_ASKS,
  FURTHER_LIST_LEAD_INS,
  IN_ADDITION,
  IN_CURRENT_POSITION,
  IN_THAT_POSITION,
  IN_THE_SAME_POSITION,
  LIST_LEAD_INS,
  SECTION_SETTINGS,
} from "../phrases/body";
import type { Material, Point } from "./material";
import { type Place, placeSlots } from "./names";
import { paragraph, type Thought, thought } from "./paragraph";
import { MOST_POINTS_IN_PARAGRAPH, type Passage, sameSource, toPassages } from "./passages";
import { tell } from "./tell";

/** What the opening has said already. */
export type Opening = { text: string; place: Place | null };

export const NO_OPENING: Opening = { text: "", place: null };

/** The point before, and the position last named, so that no achievement seems to belong to another. */
type Thread = { previous: Point | null; place: Place | null; run: number };

/** Where a point stands: after what the post asks for, at the head of a paragraph, within one, or in a list. */
type Use = "answer" | "head" | "prose" | "list";

// A mixed letter lists this many points, after telling the others.
const LISTED_WHEN_MIXED = 2;

/** The paragraphs and lists that tell the points. */
export function body(material: Material, points: readonly Point[], asks: number, opening: Opening): string[] {
  const { voice } = material;
  const passages = toPassages(points, asks);
  const thread: Thread = { previous: null, place: opening.place, run: 0 };
  const { structurePref } = voice.style;
  if (structurePref === "paragraph" || points.length < 2) return prose(passages, thread, material, opening);

  const ordered = passages.flatMap((passage) => passage.points);
  const told = structurePref === "mixed" ? Math.max(1, ordered.length - LISTED_WHEN_MIXED) : 0;
  const before = prose(toPassages(ordered.slice(0, told), Math.min(asks, 1)), thread, material, opening);
  const need = told === 0 ? paragraph(bringUp(ASKS, passages[0], material, opening), voice) : "";
  const leadIn = voice.say(told > 0 ? FURTHER_LIST_LEAD_INS : LIST_LEAD_INS);
  const heading = [need, leadIn && `${voice.finish(upperFirst(leadIn))}:`].filter(Boolean).join(" ");
  // A list is read before the text around it, so it names its employers afresh.
  const list: Thread = { previous: null, place: null, run: 0 };
  const items = ordered.slice(told).map((point) => `- ${paragraph(tellPoint(point, list, material, "list"), voice)}`);
  return [...before, [heading, ...items].filter(Boolean).join("\n")];
}

function bringUp(
  phrases: typeof FURTHER_ASKS,
  passage: Passage | undefined,
  { voice }: Material,
  opening: Opening,
): Thought[] {
  const ask = passage?.ask;
  if (!ask || opening.text.includes(ask.text)) return [];
  return thought(voice.say(phrases[ask.grammar] ?? [], { ask: ask.text }), phrases === ASKS ? null : ", and ");
}

/** The first ask comes before its answer and a later one after it, so that the paragraphs differ in shape. */
function prose(passages: readonly Passage[], thread: Thread, material: Material, opening: Opening): string[] {
  const paragraphs: { thoughts: Thought[]; points: number }[] = [];
  for (const [index, passage] of passages.entries()) {
    const { points } = passage;
    const leads = index === 0;
    const need = bringUp(leads ? ASKS : FURTHER_ASKS, passage, material, opening);
    const last = paragraphs.at(-1);
    // A lone sentence joins the paragraph before, if it says where it belongs.
    const joins =
      last &&
      need.length === 0 &&
      points.length === 1 &&
      last.points < MOST_POINTS_IN_PARAGRAPH &&
      points[0]?.fact.position;
    const firstUse = leads && need.length > 0 ? "answer" : joins ? "prose" : "head";
    const told = (leads || need.length === 0 ? points : points.toReversed()).flatMap((point, at) =>
      tellPoint(point, thread, material, at === 0 ? firstUse : "prose"),
    );
    const thoughts = leads ? [...need, ...told] : [...told, ...need];
    if (joins) paragraphs.splice(-1, 1, { thoughts: [...last.thoughts, ...thoughts], points: last.points + 1 });
    else paragraphs.push({ thoughts, points: points.length });
  }
  return paragraphs.map(({ thoughts }) => paragraph(thoughts, material.voice));
}

function tellPoint(point: Point, thread: Thread, material: Material, use: Use): Thought[] {
  const { voice } = material;
  const { position } = point.fact;
  const continues = thread.previous !== null && sameSource(thread.previous, point);
  thread.run = continues && use !== "head" ? thread.run + 1 : 0;
  const also = continues && (use === "head" ? !position : use === "prose" && thread.run % 2 === 1);
  let setting: string | null = null;
  if (!continues) setting = settingOf(point, thread, material);
  else if (use === "head" && position) setting = voice.say(IN_THE_SAME_POSITION);
  else if (use === "prose" && !also && point.clauses[0]?.shape !== "statement") {
    setting = voice.say(IN_ADDITION);
  }
  Object.assign(thread, { previous: point, place: position });
  const joint =
    use === "answer" ? ": " : also && voice.style.avgSentenceLen === "long" ? ", and " : continues ? "; " : null;
  return tell(point.clauses, { setting, also, ended: point.ended, joint }, voice);
}

function settingOf(
  { fact, clauses }: Point,
  { place: before, previous }: Thread,
  { voice, brief }: Material,
): string | null {
  const place = fact.position;
  if (!place) {
    const heading = fact.section ?? fact.kind;
    const setting = SECTION_SETTINGS.find(([pattern]) => pattern.test(heading))?.[1] ?? (before ? "separately" : null);
    return setting && clauses[0]?.shape === "action" ? voice.say([setting]) : null;
  }
  // "As a nurse at X, I was the fire warden" gives two titles at once.
  const slots = { ...placeSlots(place), ...(/^(?:am|was) /.test(clauses[0]?.text ?? "") ? { aTitle: null } : {}) };
  const isShort = voice.style.avgSentenceLen === "short";
  if (samePlace(place, before) && !previous) {
    const shape = isCurrent(place, brief.today) ? clauses[0]?.shape : undefined;
    const phrases = shape === "action" ? IN_CURRENT_POSITION : shape === "work" ? AT_PRESENT : IN_THAT_POSITION;
    return voice.say(phrases) ?? voice.say(["at {employer}"], slots);
  }
  const isEarlier = before !== null && previous !== null && cameBefore(place, before);
  // Two jobs at one employer are told apart by their titles.
  const needsTitle = before?.employer === place.employer;
  return (
    voice.say(isShort && !needsTitle ? ["at {employer}"] : isEarlier ? AT_EARLIER_EMPLOYER : AT_EMPLOYER, slots) ??
    voice.say(["at {employer}"], slots) ??
    voice.say(["as {aTitle}"], slots) ??
    (before ? voice.say(["in another role"]) : null)
  );
}
