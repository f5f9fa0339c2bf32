import type { Phrase } from "./stock-phrases";

/** Officialese, which someone who writes casually would not use. */
export const STIFF_WORDS: Phrase[] = [
  ["(?:furthermore|moreover|additionally)(?=,)", "also"],
  ["(?<!\\w,? )(?:consequently|accordingly|thus|hence),", "so"],
  ["prior to", "before"],
  ["subsequent to", "after"],
  ["in the event that", "if"],
  ["pursuant to", "under"],
  ["in accordance with", "in line with"],
  ["at your earliest convenience", "when you can"],
  ["(?<=I )wish to", "want to"],
  ["(?:I )?hereby|herewith|herein|aforementioned|henceforth|notwithstanding|whereby|thereof|forthwith", null],
  [
    "please find (?:enclosed|attached)|enclosed please find|I should be (?:most )?grateful|respectfully (?:submit|request)",
    null,
  ],
];

/** Chat, which someone who writes formally would not use. */
export const CASUAL_WORDS: Phrase[] = [
  ["gonna", "going to"],
  ["(?<=\\b(?:I|we|you|they) )wanna(?! an? )", "want to"],
  ["kinda|sorta", "somewhat"],
  ["a (?:bunch|ton) of|(?<![\\d,] |of )(?:tons|loads) of(?= (?:experience|ideas|fun|people|things))", null],
  ["super(?= (?:excited|keen|happy|interested|proud|easy|good|important|helpful))", "very"],
  ["(?<!most |more )awesome", "excellent"],
  ["you guys", "you"],
  ["asap", "as soon as possible"],
  ["btw", "by the way"],
  ["wanna|gotta|dunno|lol|omg|tbh|yeah|yep|nope|stoked|psyched|stuff|pretty (?:cool|good|great|much)|no worries", null],
];
