import { expect, it } from "vitest";
import { removalOf } from "./removal";

it.each([
  ["I led a team. [I saved a ship]. I like data.", "I led a team. I like data."],
  ["I led a team. [I saved a ship.]\n\nThanks.", "I led a team.\n\nThanks."],
  ["Hello,\n\n[I saved a ship], which taught me calm.\n\nThanks.", "Hello,\n\nThanks."],
  ["I led a team, and [saved a ship.] I like data.", "I led a team. I like data."],
  ["I led a band [that saved a ship].", "I led a band."],
])("takes the story out of %j", (marked, expected) => {
  const text = marked.replace(/[[\]]/g, "");
  const { start, end } = removalOf(text, { start: marked.indexOf("["), end: marked.indexOf("]") - 1 });
  expect(text.slice(0, start) + text.slice(end)).toBe(expected);
});
