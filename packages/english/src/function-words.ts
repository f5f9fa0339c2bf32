import { wordSet } from "./words";

const DETERMINERS = wordSet(`
  a an the all any each every both my our their its his her this these those some many most no another`);

const PREPOSITIONS = wordSet(`
  about across after against ahead alongside among around as at before behind between by during for from in including
  inside into of off on onto out over per since through throughout to toward towards under up upon via with within
  without`);

const CONJUNCTIONS = wordSet("and or but then");

const SUBORDINATORS = wordSet("that which who whose where when while so because if how what why until although");

/** Pronouns, auxiliaries, adverbs of degree and place, and the rarer prepositions. */
const OTHERS = wordSet(`
  above along already also am anyone anything are away back be been being below beside besides beyond can could
  despite did do does doing done down either else even ever everyone everything few further had has have having he
  here hers herself him himself however i instead is it itself just least less may me might mine more much must myself
  near neither never nobody none nor not nothing now once only other others ours outside own plus rather same shall
  she should someone something such than theirs them themselves there they though thus together too us very was we
  well were whatever whenever whereas whether whilst whom will would yet you your yours`);

/** The stop list: words that say nothing by themselves, and so end a noun phrase. */
export const FUNCTION_WORDS: ReadonlySet<string> = new Set(
  [DETERMINERS, PREPOSITIONS, CONJUNCTIONS, SUBORDINATORS, OTHERS].flatMap((words) => [...words]),
);

// They stand where a determiner or a preposition would, and still mean something.
const QUANTIFIERS = wordSet("several multiple");

export const isDeterminer = (word: string): boolean => DETERMINERS.has(word) || QUANTIFIERS.has(word);

/** A word that needs more after it: no phrase ends on one. */
export const leadsOn = (word: string): boolean =>
  isDeterminer(word) ||
  word === "using" ||
  [PREPOSITIONS, CONJUNCTIONS, SUBORDINATORS].some((words) => words.has(word));
