import {
  type Brief,
  type Descriptor,
  GREETINGS,
  type Habits,
  JARGON_LEVELS,
  NEUTRAL_STYLE,
  NO_HABITS,
  NUDGE_IDS,
  NUDGES,
  type Nudge,
  SENTENCE_LENGTHS,
  SIGN_OFFS,
  STRUCTURES,
} from "@sincerely/core";
import { effectiveHabits } from "@sincerely/prose";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { compose } from "./compose";
import { type Nudged, tryNudge } from "./nudging";
import { previewParagraph } from "./preview";
import { APPLICATIONS, briefFor, CASES, styled } from "./testing/briefs";

const FRESH: Nudged = { learned: null, habits: NO_HABITS, overrides: {} };

function write({ learned, habits, overrides }: Nudged, brief: Brief | null): string {
  const style = { ...NEUTRAL_STYLE, ...learned, ...overrides };
  const followed = effectiveHabits(habits, overrides, learned);
  return brief ? compose({ ...brief, style, habits: followed }).text : previewParagraph(style, followed);
}

const count = (text: string, pattern: RegExp) => text.match(pattern)?.length ?? 0;
const rank = (line: string, patterns: RegExp[]) => patterns.findLastIndex((pattern) => pattern.test(line));
const linesOf = (text: string) => text.split(/\n+/);
const signOffIn = (text: string) => linesOf(text).findLast((line) => line.endsWith(",")) ?? "";
const bodyOf = (text: string) => text.slice(text.indexOf("\n"), text.lastIndexOf(signOffIn(text))).trim();

const CONTRACTED = /\b(?:I|you|here|there|that|it)'(?:m|d|ve|re|s)\b/gi;
const IN_FULL = /\b(?:I (?:am|would|have been)|you are|(?:here|there|that|it) is)\b/gi;

/** What a reader would point at, in none of the product's own measures. Each rises with its descriptor. */
const SIGNS: Record<Descriptor, (text: string, brief: Brief | null) => number[]> = {
  formality: (text) => [
    -Math.sign(count(text, CONTRACTED)),
    count(text, IN_FULL) / (count(text, IN_FULL) + count(text, CONTRACTED) || 1),
    -count(text, /!/g),
    rank(linesOf(text)[0] ?? "", [/^Hey/, /^(?!Hey)/, /^Hello|^Dear/, /^Dear/, /^Dear (?!Hiring Team)/]),
    rank(signOffIn(text), [
      /^Cheers/,
      /^(?!Cheers)/,
      /regards|^With (?!best w)|^Grate|^Thank you/i,
      /sincere|^Yours|respect|cordial/i,
    ]),
    count(
      text,
      /\b(?:position|consideration|opportunity|discuss|speak\w*|seeking|require|grateful|writing to|write)\b/g,
    ) - count(bodyOf(text), /\b(?:thanks|chat|happy|job|great(?! pleasure)|lovely|saw|right now|on top of)\b/gi),
  ],
  warmth: (text) => [
    count(bodyOf(text), /\b(?:thanks?|appreciate|grateful|love|lovely|delighted|pleasure|really|most grateful)\b/gi) +
      count(
        bodyOf(text),
        /\b(?:(?:so|very) much|to meet|get to know|your (?:time|consideration)|for (?:reading|considering|taking))\b/g,
      ),
    count(text, /!/g),
    Number(/warm|wishes|kind|thank|grat|apprec|care|soon|cheers|all the/i.test(signOffIn(text))),
  ],
  hedging: (text) => [
    count(text, /\b(?:believe|think|hope|might|may|could|perhaps|some of (?:this|my)|like to(?= think))\b/gi) +
      count(text, /\b(?:might|perhaps)\b/gi) -
      count(text, /\b(?:ready to|want to bring|look forward)\b/g),
  ],
  avgSentenceLen(text) {
    const body = bodyOf(text).replace(/^- /gm, "");
    return [count(body, /\S+/g) / body.split(/(?<=[a-z\d)%”]{2}[.!?]) (?=[A-Z])|\n+/).length];
  },
  jargonLevel(text, brief) {
    const skills = brief?.facts.filter(({ kind }) => kind === "skill") ?? [];
    const named = skills.map((skill) => text.toLowerCase().split(skill.text.toLowerCase()).length - 1);
    return [named.reduce((sum, one) => sum + one, 0) + count(text, /\b[A-Z]{2,}|[a-z][A-Z]|inventory|forecasting/g)];
  },
  usesMetrics: (text) => [count(text, /\d[\d,.]*|\b(?:two|three|four|five|six|seven|eight|nine|ten)\b/gi)],
  structurePref: (text) => [-count(text, /^- /gm)],
};

// The longest scale has seven steps.
const MOST_PRESSES = 8;

/** Presses until the answer is that it can go no further, and gives each press that broke the law. */
function faultsOfPressing(from: Nudged, nudge: Nudge, brief: Brief | null): string[] {
  const { descriptor, direction } = NUDGES[nudge];
  const faults: string[] = [];
  let [style, before] = [from, write(from, brief)];
  for (let presses = 0; presses < MOST_PRESSES; presses++) {
    const { override, blockedBy } = tryNudge(style, nudge, brief);
    style = { ...style, overrides: { ...style.overrides, ...override } };
    const after = write(style, brief);
    const earlier = SIGNS[descriptor](before, brief);
    const moves = SIGNS[descriptor](after, brief).map((sign, at) => (sign - (earlier[at] ?? 0)) * direction);
    const goesBack = moves.some((move) => move <= (descriptor === "avgSentenceLen" ? -0.5 : -1));
    if (goesBack || (!blockedBy && !moves.some((move) => move > 0)))
      faults.push(`${nudge} to ${JSON.stringify(override)} (${blockedBy}; ${moves}):\n${before}\n→\n${after}`);
    if (blockedBy) return faults;
    before = after;
  }
  return [...faults, `${nudge} never ends`];
}

const scale = fc.integer({ min: 0, max: 100 }).map((percent) => percent / 100);
const maybe = <T>(...values: readonly T[]) => fc.constantFrom<T | null>(null, ...values);
const learnedStyles = fc.record({
  learned: fc.record({
    formality: scale,
    warmth: scale,
    hedging: scale,
    avgSentenceLen: fc.constantFrom(...SENTENCE_LENGTHS),
    jargonLevel: fc.constantFrom(...JARGON_LEVELS),
    usesMetrics: fc.boolean(),
    structurePref: fc.constantFrom(...STRUCTURES),
  }),
  habits: fc.record<Habits>({
    sentenceWords: maybe(9, 12, 16, 20, 28),
    paragraphSentences: maybe(1, 3, 6),
    contractions: maybe(0, 0.4, 1),
    commas: maybe(1, 6),
    exclamations: maybe(0, 0.5, 2),
    dashes: maybe(0, 1),
    semicolons: maybe(0, 1),
    greeting: maybe(...GREETINGS),
    signOff: maybe(...SIGN_OFFS),
    spelling: maybe("us", "uk"),
  }),
  overrides: fc.record({ formality: scale, warmth: scale }, { requiredKeys: [] }),
});

describe.each(NUDGE_IDS)("every press of %s moves the letter that way, or says why not", (nudge) => {
  const briefs = [null, ...APPLICATIONS.map(({ brief }) => brief)];

  it("on a fresh account", () => {
    const some = [null, ...CASES.slice(0, 2).map(({ brief }) => brief)];
    expect(some.flatMap((brief) => faultsOfPressing(FRESH, nudge, brief))).toEqual([]);
  });

  it("on a learned style", () => {
    const cases = fc.sample(fc.tuple(learnedStyles, fc.constantFrom(...briefs)), {
      seed: NUDGE_IDS.indexOf(nudge),
      numRuns: 8,
    });
    expect(cases.flatMap(([style, brief]) => faultsOfPressing(style, nudge, brief))).toEqual([]);
  });
});

describe("a nudge that does not show", () => {
  const [{ brief }] = CASES;
  const close = { part: "close", kind: "cover-letter", text: "Call me any weekday.", facts: [] };

  it.each([
    ["wording", "more-warm", { wordings: [close] }, { warmth: 0.65 }],
    ["cuts", "more-warm", { cuts: ["thanks", "interest"] }, { warmth: 0.65 }],
    ["never-use", "less-direct", { neverUse: ["hope", "believe", "think"] }, { hedging: 0.35 }],
    ["end", "more-numbers", {}, { usesMetrics: true }],
  ])("names %s, and takes one step at most", (blockedBy, nudge, choices, override) => {
    expect(tryNudge(FRESH, nudge, { ...brief, ...choices })).toEqual({ nudge, blockedBy, override });
  });

  it("names a resume with no more figures", () => {
    const resume = "Ana Silva\n\nExperience\nCashier, Corner Foods Ltd (2019 - 2021)\n- Trained the new starters";
    expect(tryNudge(FRESH, "more-numbers", briefFor({ resume, post: brief.job.text })).blockedBy).toBe("resume");
  });
});

it("a nudge leaves alone the habits that have nothing to do with it", () => {
  const concerns: Partial<Record<Descriptor, string[]>> = {
    formality: ["contractions", "exclamations", "greeting", "signOff"],
    warmth: ["exclamations", "signOff"],
    avgSentenceLen: ["sentenceWords"],
  };
  fc.assert(
    fc.property(learnedStyles, fc.constantFrom(...NUDGE_IDS), ({ learned, habits }, nudge) => {
      const { override } = tryNudge({ learned, habits, overrides: {} }, nudge, null);
      const own = concerns[NUDGES[nudge].descriptor] ?? [];
      const others = Object.fromEntries(Object.entries(habits).filter(([habit]) => !own.includes(habit)));
      expect(effectiveHabits(habits, override, learned)).toMatchObject(others);
    }),
    { seed: 1 },
  );
});

it("the preview's deeds do not run on into its close", () => {
  expect(previewParagraph(NEUTRAL_STYLE, NO_HABITS)).toContain("colleagues. I would");
});

it.each(APPLICATIONS)("long sentences for $name join only what belongs together", ({ brief }) => {
  for (const style of [{}, { warmth: 1, hedging: 0.5 }]) {
    const { text } = compose(styled(brief, { ...style, avgSentenceLen: "long" }));
    // The post's ask, the resume, the thanks and the request each begin a sentence.
    expect(text).not.toMatch(/(?:;|, and) (?:you |your |my resume|my CV|I appreciate)|; (?:thank|I would welcome)/);
    expect(text).not.toMatch(
      /(?:skills|resume)[^.\n]*(?:;|, and) I (?:believe|think|hope|would (?!like to apply|love to work))/,
    );
  }
});
