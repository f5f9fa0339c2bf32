import { isDialectPair } from "./dialect-pair";
import { slipCost } from "./slip-cost";

// The most that a slip may cost, by the word's length. A short word is one vowel away from many, names among them.
const REACH = [
  { letters: 9, cost: 1.55 },
  { letters: 6, cost: 0.85 },
  { letters: 3, cost: 0.65 },
];

/** Whether `typed` can hardly be anything but a slip for `meant`. Another country's spelling is no slip. */
export function isPlainSlip(typed: string, meant: string): boolean {
  const [from, to] = [typed.toLowerCase(), meant.toLowerCase()];
  if (isDialectPair(from, to)) return false;
  const reach = REACH.find(({ letters }) => from.length >= letters)?.cost ?? 0;
  return from[0] === to[0] && slipCost(from, to) <= reach;
}
