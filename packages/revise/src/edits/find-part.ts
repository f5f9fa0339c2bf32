import { type Place, paragraphsOf, readPlace } from "@sincerely/composer/editing";
import { type Intent, overlaps, type Range, type Slot } from "@sincerely/core";
import { occurrences, termsOf } from "@sincerely/english";
import { findNamed } from "@sincerely/evidence";
import { type Scene, type Step, spelledOut } from "./step";

export type Part = Pick<Place, "unit"> & {
  ranges: Range[];
  /** Empty when the part was named whole, and not by something in it. */
  topic: string;
  names?: Place["names"];
};
type Search = Part | { likely: string[] };

/**
 * Where "the second paragraph" or "the bit about Excel" is. With `every`, each sentence that plainly has the topic. With
 * `widens`, its paragraph when no one sentence stands out.
 */
export async function findPart(words: string, scene: Scene, { every = false, widens = false } = {}): Promise<Search> {
  const { text, embedder, selection } = scene;
  const paragraphs = paragraphsOf(text);
  const body = paragraphs.flatMap(({ sentences }) => sentences);
  const quoted = body.find((sentence) => sentence.text === words);
  if (quoted) return { ranges: [quoted], unit: "sentence", topic: "" };

  const { ranges, unit, names, topic } = readPlace(words, text);
  const hasTopic = termsOf(topic).length > 0 || /\d/.test(topic);
  if (ranges?.length === 0) return { likely: [] };
  if (ranges && (!hasTopic || (unit === "sentence" && ranges.length === 1)))
    return { ranges, unit: unit ?? "paragraph", topic: "" };
  if (!hasTopic) return selection ? { ranges: [selection], unit: "sentence", topic: "" } : { likely: [] };

  const scope = ranges ?? (selection && [selection]);
  const inScope = <One extends Range>(all: One[]) =>
    all.filter((one) => !scope || scope.some((range) => overlaps(range, one)));
  const candidates: Range[] = unit === "paragraph" ? inScope(paragraphs) : inScope(body);
  const texts = candidates.map(({ start, end }) => text.slice(start, end));
  const { sure, whole, likely } = await findNamed(topic, texts, embedder);
  const verbatim = texts.flatMap((one, at) => (occurrences(one, topic).length > 0 ? at : []));
  const all = verbatim.length > 0 ? verbatim : whole;
  const isAll = all.length === 1 || (every && unit === null && all.length > 0);
  const found = isAll ? all : sure === undefined ? [] : [sure];
  if (found.length > 0)
    return {
      ranges: found.flatMap((at) => candidates[at] ?? []),
      unit,
      names,
      topic: unit ? "" : topic,
    };
  // "Swap paragraphs 3 and 4 round"
  if (ranges && ranges.length > 1 && likely.length === 0) return { ranges, unit: unit ?? "paragraph", topic: "" };
  if (!widens || unit) return { likely: likely.flatMap((at) => texts[at] ?? []) };
  const wider = await findPart(`paragraph about ${topic}`, scene);
  return "ranges" in wider ? wider : { likely: likely.flatMap((at) => texts[at] ?? []) };
}

/** Says that a part was not found, and offers the sentences that it may be. */
export function askWhich(intent: Intent, slot: Slot, words: string, likely: readonly string[]): Step {
  const choices = slot === "part" && intent.slots.part?.length === 1 ? spelledOut(intent, slot, likely) : [];
  return choices.length > 0
    ? { notice: `I can't tell which part “${words}” is, so I changed nothing for it. Is it one of these?`, choices }
    : { notice: `I couldn't find “${words}” in the draft. Quote a few of its words, or select it and ask there.` };
}
