import { wordSet } from "./word-set";

export const DETERMINERS = wordSet(`
  a an the all any each every both my our their its his her this these those some several multiple many most no another`);

const PREPOSITIONS = wordSet(`
  about across after against ahead alongside among around as at before behind between by during for from in including
  inside into of off on onto out over per since through throughout to toward towards under up upon using via with within
  without`);

const CONJUNCTIONS = wordSet("and or but then");

const SUBORDINATORS = wordSet("that which who whose where when while so because if how what why until although");

export const NUMBER_WORDS = wordSet(`
  zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen
  nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand million billion dozen`);

export const isFunctionWord = (word: string): boolean =>
  [DETERMINERS, PREPOSITIONS, CONJUNCTIONS, SUBORDINATORS].some((words) => words.has(word));
