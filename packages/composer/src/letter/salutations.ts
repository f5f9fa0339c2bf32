import { type Habits, SIGN_OFF_WORDS } from "@sincerely/core";
import { BRITISH_SIGN_OFFS, SIGN_OFFS, SPARE_SIGN_OFFS } from "../phrases/closings";
import { HABITUAL_GREETINGS, NAMED_GREETINGS, SPARE_GREETINGS, UNNAMED_GREETINGS } from "../phrases/openings";
import type { Voice } from "./voice";

/** The author's habitual greeting, or else the one for their formality. Empty when none can be used. */
export function usualGreeting(voice: Voice, habit: Habits["greeting"] = null): string {
  const isNamed = voice.say(["{recipient}"]) !== null;
  // A sample with no greeting is seldom a letter, so "none" says nothing of how the author opens one.
  const usual = habit && habit !== "none" ? voice.say([HABITUAL_GREETINGS[habit][isNamed ? 0 : 1]]) : null;
  const words =
    usual ??
    voice.sayAt(isNamed ? NAMED_GREETINGS : UNNAMED_GREETINGS, voice.style.formality) ??
    voice.say(SPARE_GREETINGS);
  return words ? `${words},` : "";
}

/** The same, for the line above the name. */
export function usualSignOff(voice: Voice, habit: Habits["signOff"] = null): string {
  const words =
    (habit && habit !== "none" ? voice.say([SIGN_OFF_WORDS[habit]]) : null) ??
    voice.sayAt(voice.british ? BRITISH_SIGN_OFFS : SIGN_OFFS, voice.style.formality) ??
    voice.say(SPARE_SIGN_OFFS);
  return words ? `${words},` : "";
}
