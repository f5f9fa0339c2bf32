import { applyPatches, coversText, splitSentences, wholeTextFrom } from "@sincerely/prose";
import { carryChange } from "@sincerely/revise";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { originsCarried, planPatches, withPlanPatches } from "./plan-patches";

const OPENING = "I am applying for the post of baker. Your advert caught my eye.";
const BREAD = "You ask for sourdough. I baked four hundred loaves nightly. I kept three starters alive.";
const TEAM = "Leading matters to you too. I trained six apprentices.";
const LIST = "My resume also has these lines:\n- Hygiene certificate, expired\n- Van deliveries, weekends";
const CLOSING = "Could we arrange an interview? Thank you for reading.";
const MOTIVE = "Your rye got me through college.";
const STORY = "The oven failed one Easter. We borrowed the pizzeria's.";

const letter = (...body) => ["Dear Ms Oyelaran,", ...body, "Yours sincerely,\nTom Hale"].join("\n\n");
const BEFORE = letter(OPENING, BREAD, TEAM, LIST, CLOSING);
const own = (text) => ({ text, isOwn: true, isMotive: text === MOTIVE });
const change = (after, wanted = [], unwanted = []) => ({ before: BEFORE, after, wanted, unwanted });

const CHANGES = {
  motive: change(letter(`${OPENING} ${MOTIVE}`, BREAD, TEAM, LIST, CLOSING), [own(MOTIVE)]),
  story: change(letter(OPENING, BREAD, STORY, TEAM, LIST, CLOSING), [own(STORY)]),
  order: change(letter(OPENING, TEAM, BREAD, LIST, CLOSING)),
  drop: change(letter(OPENING, BREAD, TEAM, CLOSING)),
  item: change(letter(OPENING, BREAD, TEAM, `${LIST}\n- Pastry course, in progress`, CLOSING)),
  joint: change(BEFORE.replace("I trained six", "Later I trained six").replace(" I kept three starters alive.", "")),
};

describe("on an edited letter", () => {
  const edit = (text) =>
    text.replace("six apprentices", "six fine apprentices").replace("Van deliveries", "Van rounds");

  it.each(["motive", "story", "order", "item"])("carries the %s", (name) => {
    expect(carryChange(CHANGES[name], edit(BEFORE))).toBe(edit(CHANGES[name].after));
  });

  it("does not say a changed sentence again in other words", () => {
    expect(carryChange(CHANGES.joint, edit(BEFORE))).toBe(edit(BEFORE).replace(" I kept three starters alive.", ""));
  });

  it("keeps the lead-in of an item that stays", () => {
    expect(carryChange(CHANGES.drop, edit(BEFORE))).toContain("these lines:\n- Van rounds, weekends\n\n");
  });
});

it.each(["\n\n", "\n"])("goes by place in somebody else's letter, parted by %j", (gap) => {
  const lines = ["Hello,", "Bread has been my whole life.", "Nights suit me very well.", "Do call me any time.", "Tom"];
  const text = carryChange(CHANGES.story, carryChange(CHANGES.motive, lines.join(gap)));
  expect(text.split(/\n+/)).toEqual([...lines.slice(0, 2), MOTIVE, lines[2], STORY, ...lines.slice(3)]);
});

const sentences = (text) => splitSentences(text).map((sentence) => sentence.text);
const timesIn = (text, sentence) => sentences(text).filter((other) => other === sentence).length;

const edits = fc.array(fc.record({ at: fc.nat(), how: fc.constantFrom("reword", "add", "paragraph", "delete") }), {
  maxLength: 10,
});

function edited(text, steps, mark) {
  return steps.reduce((current, { at, how }, index) => {
    const all = splitSentences(current);
    if (all.length === 0) return current;
    const { start, end, text: old } = all[at % all.length];
    const replacement = {
      reword: old.replace(/\w(?=\W*$)/, `$& ${mark}${index}`),
      add: `${old}\nZebra ${mark}${index} grazes.`,
      paragraph: `${old}\n\nQuince ${mark}${index} ripens.\n\n`,
      delete: "",
    }[how];
    return current.slice(0, start) + replacement + current.slice(end);
  }, text);
}

it("keeps every edit, made before the offer or after it, whichever patches are accepted", () => {
  const cases = fc.tuple(fc.constantFrom(...Object.values(CHANGES)), edits, edits, fc.infiniteStream(fc.boolean()));
  fc.assert(
    fc.property(cases, ([letterChange, early, late, verdicts]) => {
      const baseText = edited(BEFORE, early, "early");
      const target = carryChange(letterChange, baseText);
      const ownWords = letterChange.wanted.map(({ text }) => ({ slot: "story", text }));
      const patches = planPatches(baseText, target, ownWords);
      expect(applyPatches(baseText, patches)).toBe(target);

      const present = edited(baseText, late, "late");
      const accepted = patches.filter(() => verdicts.next().value);
      const result = withPlanPatches(present, { baseText, patches, ownWords }, accepted);
      const usersOwn = sentences(present).filter((sentence) => /(?:early|late)\d/.test(sentence));
      for (const sentence of usersOwn) expect(result).toContain(sentence);
      for (const sentence of sentences(result)) expect(timesIn(result, sentence)).toBe(1);
      // What they deleted or changed does not come back.
      for (const sentence of sentences(BEFORE).filter((one) => !present.includes(one) && !one.endsWith(":")))
        expect(result).not.toContain(sentence);
      if (accepted.length === patches.length)
        for (const { text } of ownWords) for (const sentence of sentences(text)) expect(result).toContain(sentence);
      expect(coversText(originsCarried(present, wholeTextFrom("typed", present), result), result)).toBe(true);
    }),
    { numRuns: 500 },
  );
});

it("leaves a moved sentence its origin", () => {
  expect(
    originsCarried(
      "Mine. Theirs.",
      [
        { start: 0, end: 5, origin: "typed" },
        { start: 5, end: 13, origin: "writer" },
      ],
      "Theirs. New. Mine.",
    ),
  ).toEqual([
    { start: 0, end: 7, origin: "writer" },
    { start: 7, end: 12, origin: "patch" },
    { start: 12, end: 18, origin: "typed" },
  ]);
});
