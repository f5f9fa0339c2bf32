import { cameBefore, isCurrent, samePlace } from "../evidence/timeline";
import { upperFirst } from "../grammar/casing";
import {
  ASKS,
  AT_EARLIER_EMPLOYER,
  AT_EMPLOYER,
  FURTHER_ASKS,
  FURTHER_LIST_LEAD_INS,
  IN_CURRENT_POSITION,
  IN_LAST_POSITION,
  IN_SAME_POSITION,
  LIST_LEAD_INS,
  SECTION_SETTINGS,
} from "../phrases/body";
import type { Material, Point } from "./material";
import { type Place, placeSlots } from "./names";
import { paragraph, type Thought, thought } from "./paragraph";
import { tell } from "./tell";

/** Points from one place that are told together. Only the first may answer something in the post. */
type Passage = { points: Point[]; ask: Point["ask"] };

/** The point before, and the position last named, so that no achievement seems to belong to another. */
type Thread = { previous: Point | null; place: Place | null; run: number };

const MOST_POINTS_IN_PASSAGE = 3;

/** The paragraphs and lists that tell the points. `introduced` is the position that the opening named. */
export function body(material: Material, points: readonly Point[], asks: number, introduced: Place | null): string[] {
  const { voice } = material;
  const passages = toPassages(points, asks);
  const thread: Thread = { previous: null, place: introduced, run: 0 };
  const { structurePref } = voice.style;
  const ordered = passages.flatMap((passage) => passage.points);
  if (structurePref === "paragraph" || ordered.length < 2) return prose(passages, thread, material);

  const told = structurePref === "mixed" ? Math.max(1, ordered.length - 2) : 0;
  const ask = passages[0]?.ask ?? null;
  const before = told > 0 ? prose(toPassages(ordered.slice(0, told), Math.min(asks, 1)), thread, material) : [];
  const need = told === 0 && ask ? paragraph(thought(voice.say(ASKS[ask.grammar], { ask: ask.text })), voice) : "";
  const leadIn = voice.say(told > 0 ? FURTHER_LIST_LEAD_INS : LIST_LEAD_INS);
  const items = ordered.slice(told).map((point, index) => {
    // Each run of a list names its employer, since a list is read in any order.
    if (index === 0) Object.assign(thread, { previous: null, place: null });
    return `- ${paragraph(tellPoint(point, thread, material, "list"), voice)}`;
  });
  const heading = [need, leadIn && `${voice.finish(upperFirst(leadIn))}:`].filter(Boolean).join(" ");
  return [...before, [heading, ...items].filter(Boolean).join("\n")];
}

const sameSource = (a: Point, b: Point): boolean =>
  samePlace(a.fact.position, b.fact.position) && a.fact.section === b.fact.section && a.fact.kind === b.fact.kind;

function toPassages(points: readonly Point[], asks: number): Passage[] {
  const passages: Passage[] = [];
  for (const point of points) {
    const isNewAsk = passages.every(
      ({ ask }) => !ask || ask.text.split(" ", 2).join() !== point.ask?.text.split(" ", 2).join(),
    );
    const ask = isNewAsk && passages.filter((passage) => passage.ask).length < asks ? point.ask : null;
    const peers = passages.filter((passage) => passage.points.some((other) => sameSource(other, point)));
    const [home] = peers
      .filter((peer) => !(ask && peer.ask) && peer.points.length < MOST_POINTS_IN_PASSAGE)
      .sort((a, b) => a.points.length - b.points.length);
    if (!home)
      passages.splice(peers.length > 0 ? passages.findLastIndex((p) => peers.includes(p)) + 1 : passages.length, 0, {
        points: [point],
        ask,
      });
    else if (ask) Object.assign(home, { points: [point, ...home.points], ask });
    else home.points.push(point);
  }
  return passages;
}

function prose(passages: readonly Passage[], thread: Thread, material: Material): string[] {
  const { voice } = material;
  const paragraphs: { thoughts: Thought[]; points: number }[] = [];
  let asked = 0;
  for (const { points, ask } of passages) {
    const need = ask && voice.say((asked++ > 0 ? FURTHER_ASKS : ASKS)[ask.grammar], { ask: ask.text });
    const thoughts = [
      ...thought(need),
      ...points.flatMap((point, index) => tellPoint(point, thread, material, index === 0 && need ? "answer" : "prose")),
    ];
    const last = paragraphs.at(-1);
    // A lone sentence joins the paragraph before, if it says where it belongs.
    if (last && !need && points.length === 1 && last.points < MOST_POINTS_IN_PASSAGE && points[0]?.fact.position) {
      last.thoughts.push(...thoughts);
      last.points += 1;
    } else paragraphs.push({ thoughts, points: points.length });
  }
  return paragraphs.map(({ thoughts }) => paragraph(thoughts, voice));
}

function tellPoint(point: Point, thread: Thread, material: Material, use: "answer" | "prose" | "list"): Thought[] {
  const { voice } = material;
  const continues = thread.previous !== null && sameSource(thread.previous, point);
  thread.run = continues ? thread.run + 1 : 0;
  const also = continues && use === "prose" && thread.run % 2 === 1;
  let setting: string | null = null;
  if (!continues) setting = settingOf(point, thread, material);
  else if (use === "answer" && point.fact.position)
    setting = voice.say(["at {employer}"], placeSlots(point.fact.position));
  else if (use === "prose" && !also && point.fact.position) setting = voice.say(IN_SAME_POSITION, {}, thread.run);
  Object.assign(thread, { previous: point, place: point.fact.position });
  const joint = use === "answer" ? ": " : also ? ", and " : continues ? "; " : null;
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
  const slots = placeSlots(place);
  const isShort = voice.style.avgSentenceLen === "short";
  if (samePlace(place, before) && !previous) {
    const phrases = isCurrent(place, brief.today) ? IN_CURRENT_POSITION : IN_LAST_POSITION;
    const said = voice.say(slots.employer ? phrases : ["in that work"]);
    if (said) return said;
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
