import { termsOf } from "@sincerely/documents";
import { CHANGE } from "../evidence/cues";
import { samePlace } from "../evidence/timeline";
import type { Point } from "./material";
import type { Place } from "./names";

/** A point in its turn, with what the post asks for if that is brought up before it. */
export type Step = { point: Point; ask: Point["ask"] };

// Fewer sentences than this make a thin paragraph.
const FEWEST_SENTENCES = 2;
// More than this are broken up even where the subject stays the same.
const MOST_SENTENCES = 4;
// A letter keeps this many achievements, and its best two whatever they are about.
const FEWEST_KEPT = 3;
const ALWAYS_KEPT = 2;

export const sameSource = (a: Point, b: Point): boolean =>
  samePlace(a.fact.position, b.fact.position) && a.fact.section === b.fact.section && a.fact.kind === b.fact.kind;

/**
 * The order of telling. Each position is told in one go, beginning with the one already named, so that no employer is
 * named twice. Within it, points that answer the same part of the post stand together.
 */
export function toSteps(points: readonly Point[], mostAsks: number, named: Place | null, said = ""): Step[] {
  const sources = points.filter((point, index) => points.findIndex((other) => sameSource(other, point)) === index);
  const lateness = ({ fact: { position } }: Point) => (position ? Number(!samePlace(position, named)) : 2);
  const ordered = sources
    .toSorted((a, b) => lateness(a) - lateness(b))
    .flatMap((lead) => {
      const distance = (point: Point) =>
        point === lead || (point.ask && point.ask.text === lead.ask?.text) ? 0 : point.ask ? 2 : 1;
      return points.filter((point) => sameSource(point, lead)).sort((a, b) => distance(a) - distance(b));
    });
  const raised: NonNullable<Point["ask"]>[] = [];
  return ordered.map((point, at) => {
    const ask = unlessParroted(point);
    const isNew =
      ask &&
      // A general likeness can introduce the achievements, but would only interrupt them.
      (ask.grammar !== "same" || at === 0) &&
      !said.includes(ask.text) &&
      !raised.some(
        ({ text, grammar }) =>
          text.startsWith(ask.text) || ask.text.startsWith(text) || (grammar !== "duty" && grammar === ask.grammar),
      );
    if (!isNew || raised.length >= mostAsks) return { point, ask: null };
    raised.push(ask);
    return { point, ask };
  });
}

/** "Someone to mentor engineers" before "I mentor four engineers" says one thing twice. */
function unlessParroted({ ask, clauses }: Point): Point["ask"] {
  if (ask?.grammar !== "duty") return ask;
  const [verb] = termsOf(ask.text);
  return verb === termsOf(clauses[0]?.text ?? "")[0] ? { ...ask, grammar: "same" } : ask;
}

/**
 * Leaves out a lesser point that would only lengthen a run from one position, or trail after the answer to something
 * else. `ranked` is best first, and `told` is the point that the opening has used.
 */
export function withoutPadding(steps: readonly Step[], ranked: readonly Point[], told?: Point): readonly Step[] {
  const all = told ? [told, ...ranked] : ranked;
  if (all.length <= FEWEST_KEPT) return steps;
  const asked = steps.findLastIndex(({ ask }) => ask !== null);
  const isOneRun = all.every((point) => all[0] && sameSource(point, all[0]));
  const spare = steps.filter(({ point, ask }, at) => {
    const trails = asked >= 0 && at > asked && point.ask?.text !== steps[asked]?.ask?.text;
    const isWeak = point.clauses[0]?.shape === "work" || (!point.isRelevant && !CHANGE.test(point.fact.text));
    const isLeast = point === all.at(-1) && (isOneRun || isWeak);
    return !ask && all.indexOf(point) >= ALWAYS_KEPT && (trails || isLeast);
  });
  return steps.filter((step) => step !== spare.at(-1));
}

/** One paragraph, or two where both have enough to say: broken before a new ask or position if it can be. */
export function toParagraphs(steps: readonly Step[]): Step[][] {
  const sentences = (part: readonly Step[]) => part.length + part.filter(({ ask }) => ask).length;
  const [best] = steps
    .map(({ point, ask }, at) => {
      const [before, after] = [sentences(steps.slice(0, at)), sentences(steps.slice(at))];
      const previous = steps[at - 1]?.point;
      const turns = Number(ask !== null) + Number(previous !== undefined && !sameSource(previous, point));
      return { at, turns, thinner: Math.min(before, after) };
    })
    .filter(({ turns, thinner }) => thinner >= FEWEST_SENTENCES && (turns > 0 || sentences(steps) > MOST_SENTENCES))
    .sort((a, b) => b.turns - a.turns || b.thinner - a.thinner);
  return best ? [steps.slice(0, best.at), steps.slice(best.at)] : [[...steps]];
}
