import { wordSet } from "./word-set";

export const DETERMINERS = wordSet(`
  a an the all any each every both my our their its his her this these those some several multiple many most no another`);

export const PREPOSITIONS = wordSet(`
  about across after against ahead alongside among around as at before behind between by during for from in including
  inside into of off on onto out over per since through throughout to toward towards under up upon using via with within
  without`);

export const CONJUNCTIONS = wordSet("and or but then");

export const SUBORDINATORS = wordSet("that which who whose where when while so because if how what why until although");

export const NUMBER_WORDS = wordSet(`
  zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen
  nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand million billion dozen`);

/** Verbs that make a whole sentence of the noun before them: "Turnover fell". */
export const FINITE_VERBS = wordSet(`
  is are was were has have had fell rose grew dropped went became came doubled tripled climbed increased decreased improved
  reached included include includes achieved averaged exceeded won scored`);

/** Words that follow "I am": "Responsible for", "On call for". */
export const STATE_WORDS = wordSet(`
  able accountable accustomed active adept authorised authorized available bilingual certified comfortable competent
  confident experienced familiar fluent instrumental knowledgeable licensed on-call proficient qualified registered
  responsible skilled strongest`);

/** Participles that describe a person: "Licensed electrician". */
export const DESCRIBING_PARTICIPLES = wordSet(`
  accomplished accredited advanced appointed certified chartered dedicated designated detailed experienced licensed
  motivated named qualified registered seasoned skilled time-served`);

export const LEADING_ADVERBS = wordSet("also often always now later then first twice single-handedly");

/** Words in -ly that are no adverb at the head of a line. */
export const NOT_ADVERBS = wordSet(`
  apply assembly biweekly comply daily early elderly family friendly hourly july monthly nightly quarterly supply timely
  weekly yearly`);

export const isNumber = (word: string): boolean => /^[$£€#]?\d/.test(word) || NUMBER_WORDS.has(word.toLowerCase());

export const isFunctionWord = (word: string): boolean =>
  [DETERMINERS, PREPOSITIONS, CONJUNCTIONS, SUBORDINATORS].some((words) => words.has(word));
