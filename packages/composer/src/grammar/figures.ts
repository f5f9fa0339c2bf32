import { hasFigure, mendArticles, NUMBER_WORDS, SCALES } from "@sincerely/english";

const SPELLED = [...NUMBER_WORDS.keys(), ...SCALES.keys()].join("|");
const ROUGHLY = "(?:(?:more than|over|about|around|nearly|almost|up to|under|roughly|approximately|an average of) )?";
const NUMBER = `(?:[$£€]?\\d[\\d,.]{0,12}(?:[kKMBmx]|bn)?\\+?|(?:${SPELLED})\\b)(?: (?:million|billion|thousand))?`;
const AMOUNT = `${ROUGHLY}${NUMBER}(?:%| percent| per cent)?`;
const PERIOD = "(?:second|minute|hour|day|week|month|quarter|year|term|shift|night)";
const MEASURE = `${AMOUNT}(?: (?:ms|${PERIOD}s?|(?:percentage )?points))?(?: (?:an?|per|each) ${PERIOD})?`;
const PHRASE_END =
  "(?=$|,| (?:by|in|across|through|after|and|with|while|for|on|over|within|using|at|via|that|which)\\b)";
const CHANGE = "(?:cut|reduc|lower|rais|increas|improv|grew|grow|boost|lift|fell|dropp|rose|shorten|decreas)";

/** Each takes a figure out and leaves a sentence that is still true. */
const REWORDINGS: readonly (readonly [RegExp, string])[] = [
  [
    new RegExp(
      `(?<=${CHANGE}.{0,80}) (?:from ${MEASURE} to|by) ${MEASURE}(?: year[- ]o(?:n|ver)[- ]year)?${PHRASE_END}`,
      "g",
    ),
    "",
  ],
  [new RegExp(`(?<=${CHANGE}.{0,80}) ${ROUGHLY}\\d[\\d.]{0,5}%${PHRASE_END}`, "g"), ""],
  [new RegExp(` (?:in|within|over) ${AMOUNT} ${PERIOD}s?${PHRASE_END}`, "g"), ""],
  [new RegExp(`(?<=\\b(?:team|crew|class|brigade|group)) of ${AMOUNT}${PHRASE_END}`, "g"), ""],
  [new RegExp(`(?<=\\b(?:found|recovered|identified|managed|processed)) ${AMOUNT} (?:in|of)(?= )`, "g"), ""],
  [
    new RegExp(
      `(?<=\\b(?:an?|the)) ${NUMBER}(?:-\\p{L}+)?(?= \\p{L})(?! (?:increase|reduction|rise|drop|out|of|to)\\b)(?<!\\b(?:an?|the) \\d+)`,
      "gu",
    ),
    "",
  ],
  [
    new RegExp(
      `(?<!\\b(?:to|from|top|first|last|than|over|about|\\d of)|\\p{Lu}\\S*) (?![$£€]|zero|one\\b)${ROUGHLY}${NUMBER}(?= (?!${PERIOD}s|times|points|ms\\b|of |to |in |out )(?:[\\p{L}-]+ ){0,2}(?:[\\p{L}-]+s|staff|people|children)\\b(?! (?:an?|per|each) ${PERIOD}| daily| weekly| monthly| annually))`,
      "gu",
    ),
    "",
  ],
];

/** The same claim with no figure, or null when the figure is the claim. */
export function withoutFigures(text: string): string | null {
  if (!hasFigure(text)) return text;
  const plain = REWORDINGS.reduce((rest, [pattern, replacement]) => rest.replace(pattern, replacement), text);
  return hasFigure(plain) ? null : mendArticles(plain);
}
