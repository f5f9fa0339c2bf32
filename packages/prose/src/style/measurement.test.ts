import { NEUTRAL_STYLE, NO_HABITS } from "@sincerely/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { CASUAL_SAMPLE, FORMAL_SAMPLE, TECHNICAL_SAMPLE } from "../testing";
import { evidencedStyle, measureStyle, shownDescriptors } from "./measurement";

const summaryOf = (text: string) => measureStyle(text).summary;

test("a casual and a formal sample come out clearly apart", () => {
  const [casual, formal] = [summaryOf(CASUAL_SAMPLE), summaryOf(FORMAL_SAMPLE)];
  expect(casual.formality).toBeLessThan(0.25);
  expect(formal.formality).toBeGreaterThan(0.75);
  expect(casual.warmth - formal.warmth).toBeGreaterThan(0.4);
  expect([casual.avgSentenceLen, formal.avgSentenceLen]).toEqual(["short", "long"]);
});

test("a list of technical results has jargon, figures and bullets", () => {
  expect(summaryOf(TECHNICAL_SAMPLE)).toMatchObject({
    jargonLevel: "high",
    usesMetrics: true,
    structurePref: "bullet",
  });
  expect(summaryOf(CASUAL_SAMPLE)).toMatchObject({
    jargonLevel: "low",
    usesMetrics: false,
    structurePref: "paragraph",
  });
  expect(summaryOf(`${CASUAL_SAMPLE}\n\n${TECHNICAL_SAMPLE}`).structurePref).toBe("mixed");
});

test("length, apostrophes and line ends do not change a style", () => {
  const summary = summaryOf(CASUAL_SAMPLE);
  expect(summaryOf(Array(20).fill(CASUAL_SAMPLE).join("\n\n"))).toEqual(summary);
  expect(summaryOf(CASUAL_SAMPLE.replaceAll("'", "’").replaceAll("\n", "\r\n"))).toEqual(summary);
});

test.each(["I’d say it fits.", "It might fit.", "I may be a fit.", "It is sort of new.", "I’m not sure."])(
  "%s hedges",
  (text) => expect(summaryOf(text).hedging).toBeGreaterThan(0.5),
);

test.each([
  "I start in May.",
  "I like this kind of work.",
  "Could you call?",
  "I hope you are well.",
  "A mighty team.",
])("%s does not hedge", (text) => expect(summaryOf(text).hedging).toBe(0));

test("orders and blame are colder than a plain statement", () => {
  expect(summaryOf("You must fix this immediately.").warmth).toBeLessThan(summaryOf("The file is here.").warmth);
});

test("shouting and everyday capitals are not jargon", () => {
  expect(summaryOf("WE WON THE GAME! It was on TV in the UK, OK? McKenna saw it.").jargonLevel).toBe("low");
});

describe("evidence", () => {
  test.each(["", " \n", "?!…", "> quoted only"])("%j shows nothing", (text) => {
    const { evidence, ...rest } = measureStyle(text);
    expect(rest).toEqual({ words: 0, summary: NEUTRAL_STYLE, habits: NO_HABITS });
    expect(shownDescriptors(evidence)).toEqual([]);
  });

  test("having no figures counts only in a text that reports results", () => {
    expect(evidencedStyle(measureStyle(CASUAL_SAMPLE)).usesMetrics).toBe(NEUTRAL_STYLE.usesMetrics);
    expect(evidencedStyle(measureStyle("I reduced waste and improved the rota.")).usesMetrics).toBe(false);
  });

  test("another language shows only its shape", () => {
    const german = "Ich arbeite seit vielen Jahren in der Pflege und möchte mich gern bei Ihnen bewerben. ".repeat(3);
    expect(shownDescriptors(measureStyle(german).evidence)).toEqual(["avgSentenceLen", "structurePref"]);
  });
});

test("any text gives numbers between 0 and 1", () => {
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit: "binary" }), fc.lorem({ mode: "sentences" })), (text) => {
      const { formality, warmth, hedging } = summaryOf(text);
      expect([formality, warmth, hedging].every((value) => value >= 0 && value <= 1)).toBe(true);
    }),
    { seed: 1 },
  );
});
