import fc from "fast-check";
import { expect, test } from "vitest";
import { splitSentences } from "./sentences";

const textsOf = (text: string) => splitSentences(text).map((sentence) => sentence.text);

// A bar marks each boundary.
test.each([
  "I met Dr. Okafor and Ms. Lee at St. Mary's.|They hired me.",
  "Ask J. R. Patel or Anna A. Novak.|Both agree.",
  "We chose plan B.|It worked.",
  "I joined Acme Inc. in May.|Then I left Acme Inc.|It had closed.",
  "I hold a Ph.D. in physics and a B.Sc. (Hons) from the U.S. Naval Academy.",
  "I moved to the U.S.|My family followed.",
  "Revenue rose 3.5% to $1.2M.|Costs fell to 40 ms.|Customers noticed.",
  "I use tools, e.g. Python, SQL, etc. and more.|Also Go, Rust, etc.|Learning is fun.",
  "I wrote Vue.js.|Later came ASP.NET and .NET.|Customers liked both.",
  "See https://example.com/a.b?c=1.|Mail jo.smith@example.com.|Thanks!",
  "Call at 5 p.m. Monday, or 9 a.m. on Jan. 5.|I leave at 6 p.m.|Sam stays.",
  "We were No. 1 in sales.|They said no.|Sam said yes.",
  'She said "Ship it."|We did.',
  "“Why us?” they asked.|(I knew why.)|Really!",
  "I studied there (M.Sc.) London being home.",
  "Well... maybe not…|Then again, why?!|ok then.|see you",
  "1. Cut costs.|Then grew.",
  "Great news! :)|See you soon. 🎉",
  "我是工程师。|谢谢！",
])("splits %s", (marked) => {
  const sentences = marked.split("|");
  expect(textsOf(sentences.join(/[。！]/.test(marked) ? "" : " "))).toEqual(sentences);
});

test("a line break always ends a sentence", () => {
  expect(textsOf("Dear Mr. Cho,\n\n  - Led a team\n2. Cut costs\n\nBest,\nJo ")).toEqual([
    "Dear Mr. Cho,",
    "- Led a team",
    "2. Cut costs",
    "Best,",
    "Jo",
  ]);
});

test("sentences are trimmed slices, in order, that leave out only white space", () => {
  const unit = fc.constantFrom(...' \n\t.!?"()aA1。', "Dr.", "😀", ":)");
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 40 }), (text) => {
      let position = 0;
      for (const sentence of splitSentences(text)) {
        expect(sentence.start).toBeGreaterThanOrEqual(position);
        expect(text.slice(position, sentence.start).trim()).toBe("");
        expect(sentence.text).toBe(text.slice(sentence.start, sentence.end).trim());
        expect(sentence.text).toMatch(/^[^\n]+$/);
        position = sentence.end;
      }
      expect(text.slice(position).trim()).toBe("");
    }),
    { seed: 1, numRuns: 1000 },
  );
});
