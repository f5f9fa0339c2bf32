import type { Fact } from "@sincerely/core";

const BRITISH =
  /£|\b(?:(?:re)?(?:organ|special|optim|recogn|priorit|standard|minim|maxim|util|custom|modern)is(?:e|ing|ation)\w*|analys(?:ed|ing)|programmes?|centres?|licence|(?:colour|labour|behaviour|neighbour|honour)\w*|rotas?|Hons|GCSEs?|NVQ|A-levels?|Ltd)\b/gi;
const AMERICAN =
  /\$|\b(?:(?:re)?(?:organ|special|optim|recogn|priorit|standard|minim|maxim|util|custom|modern)iz\w+|analyz\w+|centers?|(?:color|labor|behavior|neighbor|honor)(?:s|ed|hood)?|GPA|Inc|LLC)\b/gi;

/** Whether the resume leans British. With no sign either way, it does not. */
export function isBritish(facts: readonly Fact[]): boolean {
  const text = facts.map((fact) => fact.text).join("\n");
  return (text.match(BRITISH)?.length ?? 0) > (text.match(AMERICAN)?.length ?? 0);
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
