import { expect, it } from "vitest";
import { avoiding, bannedFinder } from "./phrases";

it.each([
  ["love", "I loved it, loving all that it loves.", ["loved", "loving", "loves"]],
  ["apply", "Applied, applies, applique", ["Applied", "applies"]],
  ["plan", "planned a plant", ["planned"]],
  ["win", "wins in the wind", ["wins"]],
  ["us", "It used us.", ["us"]],
  ["I'm keen", "I’m  keen", ["I’m  keen"]],
])("banning %s finds its forms and no other word", (banned, text, found) => {
  expect(bannedFinder([banned])(text).map(({ start, end }) => text.slice(start, end))).toEqual(found);
  expect(found.some(avoiding([banned]))).toBe(false);
});
