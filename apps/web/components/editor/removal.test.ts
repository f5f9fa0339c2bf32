import { expect, it } from "vitest";
import { removalOf } from "./removal";

it.each([
  ["I led a team. I [saved a ship] once. I like data.", "I led a team. I like data."],
  ["I led a team. [I saved a ship.]\n\nThanks.", "I led a team.\n\nThanks."],
  ["Hello,\n\n[I saved a ship], which taught me calm.\n\nThanks.", "Hello,\n\nThanks."],
])("takes the doubted sentence out of %j", (marked, expected) => {
  const text = marked.replace(/[[\]]/g, "");
  const { start, end } = removalOf(text, { start: marked.indexOf("["), end: marked.indexOf("]") - 1 });
  expect(text.slice(0, start) + text.slice(end)).toBe(expected);
});
