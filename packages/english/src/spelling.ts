import { phraseCounter } from "./phrases";
import { foldCase } from "./words";

const OUR_STEMS = "col|fav|hon|lab|neighb|behavi|hum|endeav|flav|rig";

const ISE_STEMS = "organi|reali|recogni|speciali|prioriti|optimi|apologi|summari|utili|minimi|maximi|standardi|finali";

const countBritish = phraseCounter(`
  (?:${OUR_STEMS})our(?:s|ed|ing|ite|ites|able|al|hood|ful)?, (?:${ISE_STEMS})s(?:e|es|ed|ing|ations?),
  analys(?:e|ed|ing), centre[sd]?, theatres?, programmes?, licence, defence, travell(?:ed|ing), modell(?:ed|ing),
  counsell(?:ors?|ing), practis(?:e|ed|ing), paediatrics?, whilst, learnt, mum`);

/** British writers use "-ize" too, though seldom. */
const countAmerican = phraseCounter(`
  (?:${OUR_STEMS})or(?:s|ed|ing|ite|ites|able|al|hood|ful)?, (?:${ISE_STEMS})z(?:e|es|ed|ing|ations?),
  analyz(?:e|ed|ing), center(?:s|ed)?, theaters?, defense, travel(?:ed|ing), model(?:ed|ing), counsel(?:ors?|ing),
  practic(?:ed|ing), pediatrics?, gotten, mom`);

/** How a text is spelt, or null when it shows neither way. */
export function spellingOf(text: string): "us" | "uk" | null {
  const folded = foldCase(text);
  const lead = countBritish(folded) - countAmerican(folded);
  return lead === 0 ? null : lead > 0 ? "uk" : "us";
}

/** American, then British. Only words that mean the same in every use: not "program", "check" or "license". */
const SPELLINGS: readonly (readonly [stem: string, us: string, uk: string, ending: string])[] = [
  [
    "(?:re)?(?:organ|special|optim|recogn|priorit|standard|minim|maxim|util|custom|modern|central|digit|summar)i",
    "z",
    "s",
    "e[ds]?|ing|ations?",
  ],
  ["analy", "z", "s", "e|ed|ing"],
  ["(?:col|lab|behavi|neighb|hon|fav|flav)", "or", "our", "s?|ed|hoods?"],
  ["(?:labe|mode|trave|cance|counse)", "l", "ll", "ed|ing"],
  ["cent", "er", "re", "s?"],
];

/** Lower-case words in the given spelling. Names keep theirs. */
export const respell = (text: string, spelling: "us" | "uk"): string =>
  SPELLINGS.reduce((before, [stem, us, uk, ending]) => {
    const [from, to] = spelling === "uk" ? [us, uk] : [uk, us];
    return before.replace(new RegExp(`\\b(${stem})${from}(${ending})\\b`, "g"), `$1${to}$2`);
  }, text);

/** British spellings to American ones. Both sides of a comparison are folded, so a wrong fold does no harm. */
const SPELLING_FOLDS: readonly (readonly [RegExp, string])[] = [
  [/(?<=\p{L}{3})([iy])s(?=(?:e|es|ed|ing|er|ers|ation|ations|ational)$)/u, "$1z"],
  [/(?<=\p{L}{3})our/u, "or"],
  [/(?<=\p{L}{2}[tb])re(?=s?$)/u, "er"],
  [/(?<=^(?:lic|def|off))enc/, "ens"],
  [/^practiz/, "practic"],
  [/^programme(?=s?$)/, "program"],
  [/(?<=^(?:p|orthop|an|h|gyn|leuk))ae/, "e"],
  [/ogue(?=s?$)/, "og"],
  [/^enquir/, "inquir"],
  [/(?<=^(?:counse|mode|labe|trave|jewe|enro|fulfi))ll/, "l"],
];

export const foldSpelling = (word: string): string =>
  SPELLING_FOLDS.reduce((folded, [british, american]) => folded.replace(british, american), word);

const withoutDialect = (word: string) =>
  word
    .toLowerCase()
    .replace(/our/, "or")
    .replace(/([iy])z/, "$1s")
    .replace(/([tb])re/, "$1er")
    .replace(/ence/, "ense")
    .replace(/ll(?=ed|ing|er|or|ous|en)|(?<=^(?:fulfi|enro|insta|insti|disti|ski|wi))ll/, "l")
    .replace(/ogue?/, "og")
    .replace(/mme/, "m");

/** One word as two countries spell it: "colour" and "color". */
export const isDialectPair = (a: string, b: string): boolean =>
  a.length > 4 && a.toLowerCase() !== b.toLowerCase() && withoutDialect(a) === withoutDialect(b);
