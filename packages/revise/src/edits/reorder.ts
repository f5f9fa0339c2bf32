import { continues, type Paragraph, paragraphsOf, readParts, readPlace, standAlone } from "@sincerely/composer/editing";
import { type Brief, type Intent, overlaps, type Range } from "@sincerely/core";
import { applyPatches } from "@sincerely/prose";
import { rangeToDelete } from "../loop/passages";
import { type Destination, findDestination, insertion } from "./destination";
import { askWhich, findPart, type Part } from "./find-part";
import { becomes, type Scene, type Step } from "./step";

const MOVED = "You asked for this order.";
const IN_PLACE: Step = { notice: "It stands in that order already." };

const spanOf = (ranges: readonly Range[]): Range => ({ start: ranges[0]?.start ?? 0, end: ranges.at(-1)?.end ?? 0 });
const paragraphAround = (range: Range, text: string): Paragraph | undefined =>
  paragraphsOf(text).find((paragraph) => overlaps(paragraph, range));
const isParagraph = (range: Range, text: string) => {
  const paragraphs = paragraphsOf(text);
  return paragraphs.some(({ start }) => start === range.start) && paragraphs.some(({ end }) => end === range.end);
};

/**
 * What goes when a part is moved. A topic that opens a middle paragraph is that paragraph's, unless it is to stay within
 * it. A sentence takes along those that go on from it.
 */
function extentOf({ ranges, unit }: Part, text: string, other?: Range): Range {
  const [span, paragraphs] = [spanOf(ranges), paragraphsOf(text)];
  const own = paragraphAround(span, text);
  if (!own || isParagraph(span, text)) return span;
  const isMiddle = own !== paragraphs[0] && own !== paragraphs.at(-1);
  if (unit === null && isMiddle && own.start === span.start && !(other && overlaps(own, other))) return own;
  const following = own.sentences.filter(({ start }) => start >= span.end);
  const stop = following.findIndex((sentence) => !continues(sentence.text) || (other && overlaps(sentence, other)));
  return spanOf([span, ...following.slice(0, stop < 0 ? undefined : stop)]);
}

/** The words of a range as they must read away from what stands before them: with their employer, and no "also". */
function alone(range: Range, text: string, brief: Brief): string {
  const words = text.slice(range.start, range.end);
  const lead = text.slice(paragraphAround(range, text)?.start, range.start);
  const first = readParts(text).body.find((sentence) => sentence.start === range.start);
  if (!first || !lead || continues(first.text)) return words;
  return standAlone(first.text, lead, brief) + words.slice(first.text.length);
}

function moved(from: Range, to: Destination, { text, brief }: Scene): Step {
  const [home, there] = [paragraphAround(from, text), paragraphAround(to.range, text)];
  const isWhole = isParagraph(from, text);
  if (!there || (isWhole && overlaps(from, to.range))) return IN_PLACE;
  const place = isWhole ? wholePlace(from, to, there, text) : to;
  const at = place.side === "before" ? place.range.start : place.range.end;
  if (
    text.slice(Math.min(at, from.end), Math.max(at, from.start)).trim() === "" ||
    (from.start <= at && at <= from.end)
  )
    return IN_PLACE;
  const staysInContext = home?.start === there.start && at > there.start;
  const words = staysInContext ? text.slice(from.start, from.end) : alone(from, text, brief);
  // The sentence that is left to open the paragraph may need the employer that the moved one named.
  const next =
    home?.start === from.start && !isWhole ? home.sentences.find(({ start }) => start >= from.end) : undefined;
  const taken = next
    ? { start: from.start, end: next.end, replacement: alone(next, text, brief) }
    : { ...rangeToDelete(text, from), replacement: "" };
  return becomes(applyPatches(text, [insertion(text, place, words, isWhole), taken]), MOVED);
}

/** A paragraph goes between paragraphs. "To the top" leaves the opening first, if another is ahead of it too. */
function wholePlace(from: Range, to: Destination, there: Paragraph, text: string): Destination {
  const [first, second] = paragraphsOf(text);
  if (!to.into) return { ...to, range: there };
  if (there.start === first?.start) return { side: second?.start === from.start ? "before" : "after", range: there };
  const isClose = there.start === paragraphsOf(text).at(-1)?.start;
  const isBeforeClose = text.slice(from.end, there.start).trim() === "";
  return { side: from.start > there.start || (isClose && !isBeforeClose) ? "before" : "after", range: there };
}

export async function move(intent: Intent, scene: Scene): Promise<Step> {
  const [words, second] = intent.slots.part ?? [];
  const hasPlace = intent.slots.before ?? intent.slots.after ?? intent.slots.to;
  if (second && !hasPlace) return swap(intent, scene);
  // "X first, then Y"
  if (words && second && !intent.slots.before && !intent.slots.after)
    return move({ ...intent, slots: { part: [words], before: [second] } }, scene);
  const found = await findPart(words ?? "", scene, { widens: true });
  if ("likely" in found) return words ? askWhich(intent, "part", words, found.likely) : UNCLEAR_MOVE;
  const to = await findDestination(intent, { ...scene, selection: undefined }, extentOf(found, scene.text));
  if (!to) return UNCLEAR_MOVE;
  return "side" in to ? moved(extentOf(found, scene.text, to.into ? undefined : to.range), to, scene) : to;
}

const UNCLEAR_MOVE: Step = {
  notice: "I can't tell what should go where. Say it like this: “Move the third paragraph before the second”.",
};

/** The parts that a request names, one by one. "The second and the third paragraph" are two. */
async function findParts(intent: Intent, scene: Scene): Promise<Part[] | Step> {
  const parts: Part[] = [];
  const { part = [] } = intent.slots;
  const [only = ""] = part;
  const isPair = part.length === 1 && intent.kind !== "split" && readPlace(only, scene.text).ranges === null;
  for (const words of isPair ? only.split(/ and | & /) : part) {
    const found = await findPart(words, scene, { widens: true });
    if ("likely" in found) return askWhich(intent, "part", words, []);
    parts.push(...found.ranges.map((range) => ({ ...found, ranges: [range] })));
  }
  return parts.sort((a, b) => spanOf(a.ranges).start - spanOf(b.ranges).start);
}

export async function swap(intent: Intent, scene: Scene): Promise<Step> {
  const { text, brief } = scene;
  const parts = await findParts(intent, scene);
  if (!Array.isArray(parts)) return parts;
  const [first, second] = parts;
  if (!first || !second) return intent.slots.part?.length === 1 ? move(intent, scene) : UNCLEAR_MOVE;
  const extents = [extentOf(first, text, spanOf(second.ranges)), extentOf(second, text, spanOf(first.ranges))];
  // A paragraph changes places only with a paragraph.
  const [a, b] = extents.some((range) => isParagraph(range, text))
    ? extents.map((range) => paragraphAround(range, text))
    : extents;
  if (!a || !b || overlaps(a, b)) return UNCLEAR_MOVE;
  const isNear =
    paragraphAround(a, text)?.start === paragraphAround(b, text)?.start && paragraphAround(a, text)?.start !== a.start;
  const [wordsA, wordsB] = [a, b].map((range) =>
    isNear ? text.slice(range.start, range.end) : alone(range, text, brief),
  );
  const patches = [
    { start: a.start, end: a.end, replacement: wordsB ?? "" },
    { start: b.start, end: b.end, replacement: wordsA ?? "" },
  ];
  return becomes(applyPatches(text, patches), MOVED);
}

export async function split(intent: Intent, scene: Scene): Promise<Step> {
  const parts = await findParts(intent, scene);
  if (!Array.isArray(parts)) return parts;
  const longest = paragraphsOf(scene.text).sort((a, b) => b.end - b.start - (a.end - a.start))[0];
  const named = parts.at(-1)?.ranges[0] ?? longest;
  const { sentences = [], start = 0 } = (named && paragraphAround(named, scene.text)) ?? {};
  const at =
    named && named.start > start ? sentences.findIndex((one) => overlaps(one, named)) : Math.ceil(sentences.length / 2);
  const [before, after] = [sentences[at - 1], sentences[at]];
  if (!before || !after) return { notice: "That paragraph has one sentence, so there is nowhere to split it." };
  return becomes(
    applyPatches(scene.text, [{ start: before.end, end: after.start, replacement: "\n\n" }]),
    "You asked to split this.",
  );
}

export async function join(intent: Intent, scene: Scene): Promise<Step> {
  const parts = await findParts(intent, scene);
  if (!Array.isArray(parts)) return parts;
  const [first, second] = parts.map(({ ranges }) => paragraphAround(spanOf(ranges), scene.text));
  if (!first || !second || first.end > second.start || scene.text.slice(first.end, second.start).trim())
    return {
      notice: "I can join two paragraphs that stand next to each other. Say it like this: “Join paragraphs 2 and 3”.",
    };
  return becomes(
    applyPatches(scene.text, [{ start: first.end, end: second.start, replacement: " " }]),
    "You asked to join these.",
  );
}
