import { samePlace } from "../evidence/timeline";
import type { Point } from "./material";

/** Points from one place that are told together. Only the first may answer something in the post. */
export type Passage = { points: Point[]; ask: Point["ask"] };

export const MOST_POINTS_IN_PARAGRAPH = 3;

export const sameSource = (a: Point, b: Point): boolean =>
  samePlace(a.fact.position, b.fact.position) && a.fact.section === b.fact.section && a.fact.kind === b.fact.kind;

/** Groups the points by where they happened, the best first, with up to `mostAsks` of them tied to the post. */
export function toPassages(points: readonly Point[], mostAsks: number): Passage[] {
  const sources = points.filter((point, index) => points.findIndex((other) => sameSource(other, point)) === index);
  const asks: string[] = [];
  const takeAsk = ({ ask }: Point, passagesSoFar: number): boolean => {
    if (!ask || asks.length >= mostAsks || asks.some((text) => text.startsWith(ask.text) || ask.text.startsWith(text)))
      return false;
    // A theme, or words that the fact has too, can open the case but add nothing later.
    if (passagesSoFar > 0 && (ask.isClose || ask.grammar === "activity")) return false;
    asks.push(ask.text);
    return true;
  };
  const groups = sources.map((source) => points.filter((point) => sameSource(point, source)));
  // A position with one point makes a thin first paragraph, and work comes before what was done outside it.
  const lateness = (group: Point[]) => Number(group.length === 1) + Number(!group[0]?.fact.position) / 2;
  return groups
    .toSorted((a, b) => lateness(a) - lateness(b))
    .flatMap((group, index) => {
      const passages: Passage[] = [];
      const rest: Point[] = [];
      for (const point of group) {
        if (takeAsk(point, index + passages.length)) passages.push({ points: [point], ask: point.ask });
        else rest.push(point);
      }
      const wanted = Math.ceil(group.length / MOST_POINTS_IN_PARAGRAPH);
      while (passages.length < wanted) passages.push({ points: [], ask: null });
      for (const point of rest) passages.toSorted((a, b) => a.points.length - b.points.length)[0]?.points.push(point);
      return passages;
    });
}
