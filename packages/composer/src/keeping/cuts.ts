import { factKey } from "@sincerely/core";
import { resembles } from "@sincerely/evidence";
import { type Approval, compare } from "./compare";
import { factsOf, type Thought } from "./read-letter";

/** The facts and the kinds of stock sentence that the draft had and the approved text has not, in any words. */
export function findCuts(approval: Approval): string[] {
  const { before, after } = compare(approval);
  const told = factsOf(after);
  const written = before.sentences.flatMap(({ thoughts, kept }) => (kept ? [] : thoughts));
  const left = after.sentences.flatMap(({ thoughts }) => thoughts);
  const own = after.sentences.flatMap(({ thoughts, by }) => (by === "writer" ? [] : thoughts));
  const remains = ({ text, stock }: Thought) =>
    left.some((one) => one.stock === stock && resembles(one.text, text)) ||
    own.some((one) => one.stock === stock) ||
    (stock === "introduction" && told.some(({ kind }) => kind === "position"));
  return [
    ...new Set(written.flatMap((thought) => (thought.stock && !remains(thought) ? thought.stock : []))),
    ...factsOf(before).flatMap((fact) => (told.includes(fact) ? [] : factKey(fact))),
  ];
}
