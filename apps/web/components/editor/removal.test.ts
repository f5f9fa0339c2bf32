import { expect, it } from "vitest";
import { removalOf } from "./removal";

function without(marked, rule) {
  const text = marked.replace(/[[\]]/g, "");
  const { start, end } = removalOf(text, { rule, start: marked.indexOf("["), end: marked.indexOf("]") - 1 });
  return text.slice(0, start) + text.slice(end);
}

it.each([
  ["I led a team. [I saved a ship]. I like data.", "I led a team. I like data."],
  ["I led a team. [I saved a ship.]\n\nThanks.", "I led a team.\n\nThanks."],
  ["Hello,\n\n[I saved a ship], which taught me calm.\n\nThanks.", "Hello,\n\nThanks."],
  ["I led a team, and [saved a ship.] I like data.", "I led a team. I like data."],
  ["I led a band [that saved a ship].", "I led a band."],
])("takes the story out of %j", (marked, expected) => {
  expect(without(marked, "unsupported-story")).toBe(expected);
});

it("takes a few doubted words out with their sentence", () => {
  expect(without("I [filed] the returns. I like data.", "unsupported-claim")).toBe("I like data.");
});
