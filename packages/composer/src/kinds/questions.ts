import type { Fact } from "@sincerely/core";
import { termsOf } from "@sincerely/english";

/** Questions about the author's wishes, circumstances or inner life, which no resume answers. */
export const ONLY_THE_USER_KNOWS =
  /\b(?:salary|compensation|pay (?:range|expect\w*)|(?:desired|expected) (?:pay|rate)|notice|start date|(?:can|could) you start|availab\w+|relocat\w+|visa|sponsor\w*|(?:authori[sz]ed|eligible|right) to work|willing|commute|weakness\w*|fail(?:ed|ure)|mistake|disagree\w*|conflict|convict\w+|criminal|disabilit\w+|hear about|references?|leav(?:e|ing)|gaps?|goals?|see yourself|looking for|would you|how do you|hobbies)\b/i;
export const ASKS_FOR_FIT =
  /\b(?:good|right|best|strong|great|ideal) (?:fit|candidate|person|match)\b|\bhire you\b|\b(?:suitable|suited|qualified) (?:for|to)\b|\byou bring\b|\babout yourself\b|\bstrengths?\b|\b(?:relevant|your) (?:work )?(?:experience|background)\W*$/i;
export const ASKS_FOR_BEST =
  /\b(?:proud\w*|(?:greatest|biggest|best|significant|key|an) (?:\w+ )?(?:achievement|accomplishment))\b/i;
export const ASKS_FOR_STORY = /\b(?:a time|an? (?:situation|occasion|instance)|an example of (?:when|how|where))\b/i;
export const ASKS_FOR_YEARS = /\bhow (?:many years|long)\b|\byears of\b/i;
export const ASKS_FOR_STUDIES = /\b(?:degree|education\w*|studied|study)\b/i;
export const ASKS_FOR_POSITION = /\b(?:current|most recent|present) (?:job|role|position|employer|title)\b/i;

/** Words that make a question without saying what it is about. */
const QUESTION_TERMS: ReadonlySet<string> = new Set(
  termsOf(`describe tell explain give share provide outline summarise summarize list detail briefly please example time situation
  experience experienced background year years many much long work worked working professional relevant total overall have had
  hold use used using familiar familiarity knowledge level skill skills proficient comfortable ever previous prior past role
  job position project one any some kind type word character max valid current what which how when where yourself us`),
);

/** What a question may call a kind of work, and how a resume line shows it. */
const QUESTION_THEMES: readonly (readonly [asked: RegExp, shown: RegExp])[] = [
  [
    /\b(?:leadership|(?:led|lead\w*|manag\w+|supervis\w+) (?:an? |other )?(?:teams?|people|staff|others))\b/i,
    /^(?:le[a]?d|manag|supervis|r[au]n|coordinat).{0,70}\b(?:team|crew|brigade|staff)\b/i,
  ],
  [
    /\b(?:mentor|coach|train|teach|taught)\w*/i,
    /^(?:mentor|coach|train(?!ed (?:in|as))|teach|taught|tutor|supervis.{0,20}(?:student|apprentice))/i,
  ],
  [
    /\b(?:improv\w+ (?:an? )?process|process improvement|efficien\w+|initiative)/i,
    /\b(?:cut|reduc|shorten|automat|streamlin|improv)\w* .*\d/i,
  ],
  [
    /\b(?:sav\w+ money|(?:reduc|cut)\w* costs?|cost sav\w+)/i,
    /\b(?:cut|reduc|lower|sav|found)\w* .{0,30}(?:costs?|spend|[$£€])/i,
  ],
];

/** What a question is about. */
export const topicOf = (question: string): string[] =>
  [...new Set(termsOf(question))].filter((term) => !QUESTION_TERMS.has(term));

/** Whether the text speaks of the topic. Half a topic is another one: "project management" is not "wound management". */
export function covers(text: string, question: string): boolean {
  const terms = new Set(termsOf(text));
  return question
    .split(/,| or | and |\//)
    .map(topicOf)
    .some((topic) => topic.length > 0 && topic.filter((term) => terms.has(term)).length > topic.length / 2);
}

export function bearingOn(question: string, facts: readonly Fact[]): Fact[] {
  const direct = facts.filter(({ text }) => covers(text, question));
  const themes = QUESTION_THEMES.filter(([asked]) => asked.test(question));
  return direct.length > 0 ? direct : facts.filter(({ text }) => themes.some(([, shows]) => shows.test(text)));
}
