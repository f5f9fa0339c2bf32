import { SIGN_OFF_WORDS } from "@sincerely/core";
import { BRITISH_SIGN_OFFS, SIGN_OFFS, SPARE_SIGN_OFFS } from "../phrases/closings";
import { HABITUAL_GREETINGS, NAMED_GREETINGS, SPARE_GREETINGS, UNNAMED_GREETINGS } from "../phrases/openings";
import type { Material } from "./material";
import { signature } from "./names";

export function greeting({ brief, voice }: Material): string {
  const habit = brief.habits?.greeting;
  const isNamed = voice.say(["{recipient}"]) !== null;
  // A sample with no greeting is seldom a letter, so "none" says nothing of how the author opens one.
  const usual = habit && habit !== "none" ? voice.say([HABITUAL_GREETINGS[habit][isNamed ? 0 : 1]]) : null;
  const words =
    usual ??
    voice.sayAt(isNamed ? NAMED_GREETINGS : UNNAMED_GREETINGS, voice.style.formality) ??
    voice.say(SPARE_GREETINGS);
  return words ? `${words},` : "";
}

export function signOff({ brief: { habits, author }, voice }: Material): string {
  const habit = habits?.signOff;
  const words =
    (habit && habit !== "none" ? voice.say([SIGN_OFF_WORDS[habit]]) : null) ??
    voice.sayAt(voice.british ? BRITISH_SIGN_OFFS : SIGN_OFFS, voice.style.formality) ??
    voice.say(SPARE_SIGN_OFFS);
  return [words && `${words},`, author.name && signature(author.name)].filter(Boolean).join("\n");
}
