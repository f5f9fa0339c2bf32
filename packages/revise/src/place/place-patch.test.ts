import { ngramEmbedder } from "@sincerely/evidence";
import { applyPatches } from "@sincerely/prose";
import { expect, it } from "vitest";
import { placePatch } from "./place-patch";

const [A, B, C, D] = [
  "I run the night shift.",
  "I cut waste by 28% in the bakery.",
  "My team has nine people.",
  "Thank you for reading.",
];
const NEW = "I cut waste by 18% in the bakery.";

/** Places a patch on the first B of `base`, and gives the text with it applied, or why it was not. */
async function place(base, current, replacement = NEW) {
  const [from, to] = [base.join(" "), current.join(" ")];
  const start = from.indexOf(B);
  const placement = await placePatch({ start, end: start + B.length, quote: B, replacement }, from, to, ngramEmbedder);
  if (!placement.found) return placement.why;
  return placement.by === "embedding"
    ? { reworded: to.slice(placement.range.start, placement.range.end) }
    : applyPatches(to, [placement.patch]);
}

it("follows a sentence through insertions and moves", async () => {
  expect(await place([A, B, C], [D, A, B, C])).toBe([D, A, NEW, C].join(" "));
  expect(await place([A, B, C], [C, A, B])).toBe([C, A, NEW].join(" "));
  expect(await place([A, B, C], [C, A, B], "")).toBe([C, A].join(" "));
});

it("tells copies apart by their neighbours, or refuses", async () => {
  expect(await place([A, B, C, D], [B, D, A, B, C])).toBe([B, D, A, NEW, C].join(" "));
  expect(await place([A, B, C], [A, B, B, C])).toBe("ambiguous");
  expect(await place([A, B, C, D, B], [A, C, D, B])).toBe("ambiguous");
});

it("finds a reworded sentence, and gives no patch for it", async () => {
  const reworded = "In the bakery I cut our waste by 28%.";
  expect(await place([A, B, C], [D, A, reworded, C])).toEqual({ reworded });
  expect(await place([A, B, C], [A, C, `Then ${B}`])).toEqual({ reworded: `Then ${B}` });
  expect(await place([A, B, C], [A, `Last year ${B}`, C])).toEqual({ reworded: `Last year ${B}` });
});

it("does not take a look-alike for a sentence that is gone", async () => {
  const alike = "I cut waste by 28% in the deli.";
  expect(await place([A, B, alike], [A, alike, D])).toBe("gone");
});

it("needs more likeness from a sentence that stands elsewhere", async () => {
  expect(await place([A, B, C], [A, C, "Our bakery must cut waste this year."])).toBe("gone");
});

it("does not patch a copy that was kept of a sentence since reworded", async () => {
  expect(await place([A, B, C], [A, `Then ${B}`, C, B])).toEqual({ reworded: `Then ${B}` });
  expect(await place([A, B, C], [A, `Then ${B}`, B, C])).toBe("ambiguous");
});

it("keeps to its own copy of a repeated sentence when something else changes", async () => {
  expect(await place([A, B, B, C], [A, B, B, C, D])).toBe([A, NEW, B, C, D].join(" "));
});
