import { NUDGES, type Nudge } from "@sincerely/core";

// "Don't be so", "do not make it", "stop using": a refusal turns the word after it round.
const REFUSE =
  "(?:don['’]?t|do not|not|never|stop|avoid)(?: (?:be|being|sound|sounding|make|want|like|use|using|add|include|it|this|them|the|letter|to|so|as|that|very|any|many|much)){0,6}";
const LESS = `(?:less|too|overly|${REFUSE})`;
const FEWER = `(?:fewer|less|no|without(?: the)?|(?:drop|remove|lose|rid of)(?: the)?|too many|too much|${REFUSE})`;
const phrase = (...forms: string[]) => new RegExp(`\\b(?:${forms.join("|")})\\b`, "i");

/** How people ask for each nudge. The first match for a descriptor wins, so the negated forms stand first. */
const NUDGE_PHRASES: readonly [Nudge, RegExp][] = [
  ["more-formal", phrase(`${LESS} (?:casual|informal|chatty)`)],
  [
    "less-formal",
    phrase(
      `${LESS} (?:formal|stiff|stuffy|robotic)`,
      "more (?:human|natural)",
      "casual",
      "informal",
      "relaxed",
      "conversational",
    ),
  ],
  ["more-formal", phrase("formal", "more professional")],
  ["more-warm", phrase(`${LESS} (?:cold|dry|distant)`)],
  ["less-warm", phrase(`${LESS} (?:warm|friendly|enthusiastic|gushing|eager)`, "more reserved", "cooler")],
  ["more-warm", phrase("warmer", "friendlier", "more (?:warm(?:th)?|friendly|enthusias(?:m|tic)|personal)")],
  [
    "less-direct",
    phrase(`${LESS} (?:direct|confident|pushy|blunt|arrogant)`, "softer", "more (?:tentative|modest|humble)"),
  ],
  ["more-direct", phrase("more (?:direct|confident|assertive)", "bolder", `${LESS} (?:tentative|hesitant|timid)`)],
  ["less-concise", phrase("longer sentences", `${LESS} (?:choppy|concise|terse)`)],
  ["more-concise", phrase("concise", "short(?:er)? sentences", "tighter", "punchier", `${LESS} wordy`)],
  ["less-jargon", phrase(`${FEWER} jargon`, `${LESS} technical`, "plainer", "simpler", "plain english")],
  ["more-jargon", phrase("more (?:technical|jargon)")],
  ["fewer-numbers", phrase(`${FEWER} (?:numbers|figures|metrics)`)],
  ["more-numbers", phrase("(?:more|use|add|with) (?:numbers|figures|metrics)")],
  ["fewer-bullets", phrase(`${FEWER} bullets?`, "(?:use|as|in|only) paragraphs")],
  ["more-bullets", phrase("bullets?", "bulleted")],
];

export function wantedNudges(message: string): Nudge[] {
  const matches = NUDGE_PHRASES.filter(([, phrase]) => phrase.test(message)).map(([nudge]) => nudge);
  return matches.filter(
    (nudge, index) => matches.findIndex((other) => NUDGES[other].descriptor === NUDGES[nudge].descriptor) === index,
  );
}
