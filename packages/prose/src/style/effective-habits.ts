import {
  type Habit,
  type Habits,
  NEUTRAL_STYLE,
  SIGN_OFF_TRAITS,
  type StyleOverrides,
  withoutHabits,
} from "@sincerely/core";
import { sentenceLengthOf } from "./measurement";

const signOffIs = (trait: "isFormal" | "isWarm", signOff: Habits["signOff"]): boolean =>
  signOff !== null && signOff !== "none" && SIGN_OFF_TRAITS[signOff][trait];

/** The habits that pull the other way from a formality that the user set. */
function againstFormality({ contractions, exclamations, greeting, signOff }: Habits, formality: number): Habit[] {
  const wantsFormal = formality >= NEUTRAL_STYLE.formality;
  const pulls: [Habit, boolean][] = [
    ["contractions", wantsFormal ? contractions !== 0 : contractions !== 1],
    ["exclamations", wantsFormal && exclamations !== 0],
    ["greeting", (greeting === "dear") !== wantsFormal],
    ["signOff", signOffIs("isFormal", signOff) !== wantsFormal],
  ];
  return pulls.filter(([, isAgainst]) => isAgainst).map(([habit]) => habit);
}

function againstWarmth({ exclamations, signOff }: Habits, warmth: number): Habit[] {
  const wantsWarm = warmth > NEUTRAL_STYLE.warmth;
  return [
    ...(!wantsWarm && exclamations !== 0 ? (["exclamations"] as const) : []),
    ...(signOffIs("isWarm", signOff) === wantsWarm ? [] : (["signOff"] as const)),
  ];
}

/** The habits without any that would undo an override. One that agrees with it stays. */
export function effectiveHabits(habits: Habits, { formality, warmth, avgSentenceLen }: StyleOverrides): Habits {
  const hasOtherLength = avgSentenceLen && sentenceLengthOf(habits.sentenceWords ?? 0) !== avgSentenceLen;
  return withoutHabits(habits, [
    ...(formality === undefined ? [] : againstFormality(habits, formality)),
    ...(warmth === undefined ? [] : againstWarmth(habits, warmth)),
    // Commas come and go with the length of a sentence.
    ...(hasOtherLength ? (["sentenceWords", "commas"] as const) : []),
  ]);
}
