import { type Habits, SIGN_OFF_WORDS } from "@sincerely/core";

/** A habit that a reader would notice: its name in the interface, and how a writer is asked for it. */
type Trait = { label: string; instruction: string };

// For each 100 words. Under the first, most letters have none; from the second, most have one.
const RARE_MARK = 0.15;
const USUAL_MARK = 0.4;
// Edited prose has about five commas in 100 words.
const FEW_COMMAS = 3;
const MANY_COMMAS = 7;
const SELDOM_CONTRACTS = 0.25;
const MOSTLY_CONTRACTS = 0.6;
const SHORT_PARAGRAPH = 2;
const LONG_PARAGRAPH = 5;

const GREETING_WORDS = { dear: "Dear", hello: "Hello", hi: "Hi", hey: "Hey" };

const trait = (label: string, instruction: string): Trait => ({ label, instruction });

function atEitherEnd(value: number | null, [low, high]: [number, number], few: Trait, many: Trait): Trait | null {
  if (value === null) return null;
  if (value <= low) return few;
  return value >= high ? many : null;
}

const markTrait = (rate: number | null, name: string): Trait | null =>
  atEitherEnd(
    rate,
    [RARE_MARK, USUAL_MARK],
    trait(`No ${name}`, `Use no ${name}.`),
    trait(`Uses ${name}`, `Use ${name} now and then.`),
  );

function greetingTrait(greeting: Habits["greeting"]): Trait | null {
  if (greeting === null || greeting === "none") return null;
  if (greeting === "name") return trait("Opens with just the name", "Greet with the reader's name alone.");
  return trait(`Opens with “${GREETING_WORDS[greeting]}”`, `Greet with "${GREETING_WORDS[greeting]}".`);
}

function signOffTrait(signOff: Habits["signOff"]): Trait | null {
  if (signOff === null || signOff === "none") return null;
  return trait(`Signs off “${SIGN_OFF_WORDS[signOff]}”`, `Sign off with "${SIGN_OFF_WORDS[signOff]}".`);
}

function spellingTrait(spelling: Habits["spelling"]): Trait | null {
  const name = spelling === "uk" ? "British spelling" : "American spelling";
  return spelling && trait(name, `Use ${name}.`);
}

function sentenceTrait(words: number | null): Trait | null {
  const about = `${Math.round(words ?? 0)} words a sentence`;
  return words === null ? null : trait(`About ${about}`, `Average about ${about}.`);
}

/** Habits that are unknown, or too middling to notice, have no trait. */
export const habitTraits = (habits: Habits): Trait[] =>
  [
    sentenceTrait(habits.sentenceWords),
    atEitherEnd(
      habits.paragraphSentences,
      [SHORT_PARAGRAPH, LONG_PARAGRAPH],
      trait("Short paragraphs", "Keep paragraphs to one or two sentences."),
      trait("Long paragraphs", "Write a few full paragraphs."),
    ),
    atEitherEnd(
      habits.contractions,
      [SELDOM_CONTRACTS, MOSTLY_CONTRACTS],
      trait("Avoids contractions", "Avoid contractions, whatever the register."),
      trait("Uses contractions", "Use contractions, whatever the register."),
    ),
    atEitherEnd(
      habits.commas,
      [FEW_COMMAS, MANY_COMMAS],
      trait("Few commas", "Use few commas."),
      trait("Many commas", "Use commas freely."),
    ),
    markTrait(habits.exclamations, "exclamation marks"),
    markTrait(habits.dashes, "dashes"),
    markTrait(habits.semicolons, "semicolons"),
    greetingTrait(habits.greeting),
    signOffTrait(habits.signOff),
    spellingTrait(habits.spelling),
  ].filter((found) => found !== null);

/** In plain words, for chips. */
export const describeHabits = (habits: Habits): string[] => habitTraits(habits).map(({ label }) => label);
