import { BULLET, type Paragraph, paragraphsOf, readPlace } from "@sincerely/composer/editing";
import { type Intent, overlaps, type Range } from "@sincerely/core";
import { askWhich, findPart } from "./find-part";
import { argument, type Scene, type Step } from "./step";

/** Beside a sentence or a paragraph. With `into`, the place was named as somewhere inside that paragraph. */
export type Destination = { side: "before" | "after"; range: Range; into?: boolean };

const EARLIER = /\b(?:up|higher|earlier|sooner|forward)\b/i;
const LATER = /\b(?:down|lower|later)\b/i;
const OPENING = /\b(?:start|beginning|top|front)\b|^(?:the )?(?:very )?first$/i;

/** Where a request puts something. Null when it does not say. `from` is where that thing stands now. */
export async function findDestination(intent: Intent, scene: Scene, from?: Range): Promise<Destination | Step | null> {
  for (const side of ["before", "after"] as const) {
    const words = argument(intent, side);
    if (!words) continue;
    const found = await findPart(words, scene, { widens: true });
    if ("likely" in found) return askWhich(intent, side, words, []);
    const range = found.ranges.at(side === "before" ? 0 : -1);
    if (range) return { side, range };
  }
  const to = argument(intent, "to");
  if (!to) return null;
  const paragraphs = paragraphsOf(scene.text);
  const isPlaced = readPlace(to, scene.text).ranges !== null;
  const step = isPlaced ? 0 : EARLIER.test(to) ? -1 : Number(LATER.test(to));
  const neighbour = from && step !== 0 && neighbourOf(from, step, paragraphs);
  if (neighbour) return { side: step < 0 ? "before" : "after", range: neighbour };

  const found = await findPart(to, scene);
  const [range] = "ranges" in found ? found.ranges : [];
  return range ? { side: OPENING.test(to) ? "before" : "after", range, into: true } : askWhich(intent, "to", to, []);
}

/** The paragraph before or after. What is in the first two stays behind the opening. */
function neighbourOf(from: Range, step: number, paragraphs: readonly Paragraph[]): Range | undefined {
  const at = paragraphs.findIndex((paragraph) => overlaps(paragraph, from));
  const own = paragraphs[at];
  const isInside = own && (step < 0 ? own.start < from.start : from.end < own.end);
  return isInside && at <= 1 ? own : paragraphs[at + step];
}

/** The patch that puts sentences beside a range, as part of its paragraph or as a paragraph of their own. */
export function insertion(text: string, { side, range }: Destination, words: string, isParagraph: boolean) {
  const bullet = BULLET.exec(text.slice(text.lastIndexOf("\n", range.end - 1) + 1))?.[0];
  const gap = isParagraph ? "\n\n" : bullet ? "\n" : " ";
  const put = bullet && !isParagraph ? bullet + words.replace(BULLET, "") : words;
  const at = side === "before" ? range.start : range.end;
  return { start: at, end: at, replacement: side === "before" ? put + gap : gap + put };
}
