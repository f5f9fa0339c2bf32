import type { Nudge } from "@sincerely/prose";

const LESS = "(?:less|too|not so|not as|overly)";
const FEWER = "(?:fewer|less|no|without(?: the)?|drop the|remove the|too many|too much)";
const phrase = (...forms: string[]) => new RegExp(`\\b(?:${forms.join("|")})\\b`, "i");

/** How people ask for each nudge. The first match for a descriptor wins, so the negated forms stand first. */
export const NUDGE_PHRASES: readonly [Nudge, RegExp][] = [
  ["more-formal", phrase(`${LESS} (?:casual|informal|chatty)`)],
  ["less-formal", phrase(`${LESS} (?:formal|stiff|stuffy)`, "casual", "informal", "relaxed", "conversational")],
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
