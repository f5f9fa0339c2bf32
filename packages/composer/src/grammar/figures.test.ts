import { expect, it } from "vitest";
import { withoutFigures } from "./figures";

it.each([
  ["cut waste by 20% through portion control", "cut waste through portion control"],
  ["raised coverage from 46% to 88%", "raised coverage"],
  ["trained twelve coworkers on Excel", "trained coworkers on Excel"],
  ["run a 28-bed acute ward", "run an acute ward"],
  ["found $1.2M in duplicate invoices", "found duplicate invoices"],
])("rewords %j", (text, expected) => expect(withoutFigures(text)).toBe(expected));

it.each(["scored 4.7 out of 5", "make 80 calls a day", "had zero incidents", "was ranked in the top 5 sellers"])(
  "gives up on %j, where the figure is the claim",
  (text) => expect(withoutFigures(text)).toBeNull(),
);
