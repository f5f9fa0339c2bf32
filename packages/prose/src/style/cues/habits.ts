import type { Habits } from "@sincerely/core";
import { phraseCounter } from "@sincerely/english";

export const countContracted = phraseCounter(`
  \\p{L}+n't, \\p{L}+'(?:m|re|ve|ll|d), (?:it|that|there|here|what|who|he|she|let)'s`);

/** "I have a degree" and "as it is." allow no contraction; "I have led" and "it is late" do. */
export const countUncontracted = phraseCounter(`
  cannot, (?:do|does|did|is|are|was|were|have|has|had|would|will|could|should|can) not(?! only),
  (?:i am|(?:we|you|they) are|(?:it|that|there|here|he|she) is|(?:i|we|you|they|he|she) (?:would|will))(?= \\p{L}),
  (?:i|we|you|they) have(?= (?:\\p{L}{2,}(?:ed|en)|also|always|never|had|led|built|made|done|run|spent|found|got)\\b)`);

/** The first pattern that fits a folded line names it. */
export const GREETING_PATTERNS: [RegExp, NonNullable<Habits["greeting"]>][] = [
  [/^(?:dear|my dear|to whom)/, "dear"],
  [/^(?:hello|greetings|good (?:morning|afternoon|evening))\b/, "hello"],
  [/^(?:hi|hiya)\b/, "hi"],
  [/^(?:hey|yo)\b/, "hey"],
];
