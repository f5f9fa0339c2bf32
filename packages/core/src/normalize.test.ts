import fc from "fast-check";
import { expect, test } from "vitest";
import { normalizeText } from "./normalize";

test.each([
  ["line ends", "a\r\nb\rc\u2028d\fe", "a\nb\nc\nd\ne"],
  ["a BOM, NUL and soft hyphens", "\uFEFFco\u00ADop\0", "coop"],
  ["zero-width characters", "Py\u200Bth\u200Don\u2060", "Python"],
  ["odd spaces, but not tabs", "10\u00A0000\u202F%\tup", "10 000 %\tup"],
  ["a lone surrogate", "a\uD83Db😀", "ab😀"],
  ["decomposed letters", "Zoe\u0308", "Zoë"],
])("cleans %s", (_, text, clean) => expect(normalizeText(text)).toBe(clean));

test.each(["👩\u200D💻", "❤\uFE0F\u200D🔥", "می\u200Cخواهم"])("keeps the joiner that %s needs", (text) =>
  expect(normalizeText(text)).toBe(text),
);

test("changes nothing the second time", () => {
  const unit = fc.constantFrom(..."ae \r\n\0\u200B\u200C\u200D\u0301\u00A0م", "😀", "\uD83D", "\uDE00");
  fc.assert(
    fc.property(fc.string({ unit }), (text) => {
      expect(normalizeText(normalizeText(text))).toBe(normalizeText(text));
    }),
    { seed: 1, numRuns: 2000 },
  );
});
